"""The faces that a roll takes from an earlier one, where either may have terms."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from campaign_ledger.domain.engine.dice_terms import Term, plain_terms, terms_of, thrown_terms
from campaign_ledger.domain.engine.ledger_state import Faces


def reused_faces(sides: Sequence[int], terms: Sequence[str] | None, roll: Faces) -> tuple[int, ...]:
    """Empty if the roll is of other dice."""
    if not terms and not roll.terms:
        return _by_size(sides, roll)
    try:
        thrown = thrown_terms(roll.terms or plain_terms(roll.sides), roll.faces)
    except ValueError:
        # Only a forged `dice.freed` gets here, which `verify` finds.
        return ()
    return _by_term(terms_of(sides, terms), [(each.term, each.faces) for each in thrown])


def has_faces_of(reused: Faces, rolled: Faces) -> bool:
    """Through several corrections, faces that go with their terms can end up in any order."""
    if reused.terms or rolled.terms:
        one, other = (sorted(zip(e.sides, e.faces, strict=True)) for e in (reused, rolled))
        return one == other
    return _by_size(reused.sides, rolled) == reused.faces


def _by_size(sides: Sequence[int], roll: Faces) -> tuple[int, ...]:
    """The roll's faces for its dice in another order; empty if these are other dice.

    A face stays with its size of die, and like dice keep their order.
    """
    if sides == roll.sides:
        return roll.faces
    if sorted(sides) != sorted(roll.sides):
        return ()
    places = sorted(range(len(sides)), key=sides.__getitem__)
    dice = sorted(zip(roll.sides, roll.faces, strict=True), key=itemgetter(0))
    return tuple(face for _, (_, face) in sorted(zip(places, dice, strict=True)))


def _by_term(
    wanted: Sequence[Term], rolled: Sequence[tuple[Term, Sequence[int]]]
) -> tuple[int, ...]:
    """Faces stay with their term, and failing that with a term that throws alike.

    Dice that neither reroll nor explode may also be grouped otherwise: like dice keep their order.
    """
    given: dict[int, Sequence[int]] = {}
    left = list(rolled)
    for key in (Term.__str__, lambda term: term.open and term.throwing()):
        waiting: dict[object, list[int]] = {}
        for index in reversed(range(len(left))):
            waiting.setdefault(key(left[index][0]), []).append(index)
        taken = set()
        for place, term in enumerate(wanted):
            if place not in given and key(term) and waiting.get(key(term)):
                taken.add(index := waiting[key(term)].pop())
                given[place] = left[index][1]
        left = [each for index, each in enumerate(left) if index not in taken]
    rest = {place: term for place, term in enumerate(wanted) if place not in given}
    needed = sorted(term.sides for term in rest.values() for _ in range(term.number))
    loose = sorted(((t.sides, face) for t, faces in left for face in faces), key=itemgetter(0))
    unmatched = (*rest.values(), *(term for term, _ in left))
    if any(term.open for term in unmatched) or needed != [sides for sides, _ in loose]:
        return ()
    faces: Iterator[int] = (face for _, face in loose)
    for place in sorted(rest, key=lambda place: rest[place].sides):
        given[place] = list(islice(faces, rest[place].number))
    return tuple(face for place in range(len(wanted)) for face in given[place])
