"""Dice that are more than a plain sum: each face with its mark, and how the roll was read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.dice_terms import (
    MOST_ADDED,
    Die,
    FaceTest,
    Term,
    stored_term,
    thrown_terms,
)
from campaign_ledger.domain.engine.ledger_state import Faces
from campaign_ledger.wording.language import _, _p


class Face(NamedTuple):
    shown: str
    mark: str
    """What follows it, with any space."""
    counts: bool


class Group(NamedTuple):
    name: str
    faces: list[Face]


def die_letter() -> str:
    return _p("letter for a die", "d")


def are_plain(terms: Sequence[str] | None) -> bool:
    return all(stored_term(each).plain for each in terms or ())


def groups_of(terms: Sequence[str], faces: Sequence[int]) -> list[Group]:
    return [
        Group(_name(each.term), [_face(each.term, die) for die in each.dice])
        for each in thrown_terms(terms, faces)
    ]


def terms_text(terms: Sequence[str], faces: Sequence[int]) -> str:
    """`4d6kh3 (3, 6, 1 dropped, 4), 2d6! (6!, 2, 1)`."""
    return ", ".join(
        f"{name} ({', '.join(face.shown + face.mark for face in faces)})"
        for name, faces in groups_of(terms, faces)
    )


def _name(term: Term) -> str:
    text = str(term)
    short = text.removeprefix("1") if term.number == 1 and term.sides != 66 else text
    return short.replace("d", die_letter(), 1)


def _face(term: Term, die: Die) -> Face:
    mark = "!" * die.exploded
    if die.rerolled:
        mark += " " + _p("a die", "rerolled")
    elif die.dropped:
        mark += " " + _p("a die", "dropped")
    elif term.hit:
        mark += ("", " ✓", " ✗")[term.worth(die.face)]
    return Face("−0+"[die.face - 1] if term.fudge else str(die.face), mark, die.counts)


def readings(terms: Sequence[str]) -> Iterator[str]:
    """Dice rollers differ over these signs, so each is spelled out."""
    for term in map(stored_term, dict.fromkeys(terms)):
        if not term.plain:
            yield f"{_name(term)}: {'; '.join(_steps(term))}."


def remarks(roll: Faces) -> Iterator[str]:
    yield from readings(roll.terms or ())
    for each in thrown_terms(roll.terms, roll.faces) if roll.terms else ():
        if each.stopped:
            yield _(
                "{dice} is stopped at the limit of {limit} more dice.",
                dice=_name(each.term),
                limit=MOST_ADDED,
            )


def _steps(term: Term) -> Iterator[str]:
    if term.digits:
        yield _("two six-sided dice, as tens and units")
    if term.fudge:
        yield _("Fudge dice, each −1, 0 or +1")
    if term.reroll:
        faces = list(map(_faces, term.reroll))
        if term.once:
            yield _("a die that shows {faces} is rerolled once", faces=faces)
        else:
            yield _("a die is rerolled for as long as it shows {faces}", faces=faces)
    if term.explode:
        yield _("each die that shows {faces} adds another", faces=_faces(term.explode))
    if term.select:
        yield {
            "kh": _("keep the highest {count}", count=term.selected),
            "kl": _("keep the lowest {count}", count=term.selected),
            "dh": _("drop the highest {count}", count=term.selected),
            "dl": _("drop the lowest {count}", count=term.selected),
        }[term.select]
    if term.hit:
        yield _("count the dice that show {faces}", faces=_faces(term.hit))
    if term.miss:
        yield _("take one off for each that shows {faces}", faces=_faces(term.miss))


def _faces(test: FaceTest) -> str:
    if test.sign == ">=":
        return _("{face} or more", face=test.face)
    return _("{face} or less", face=test.face) if test.sign == "<=" else str(test.face)
