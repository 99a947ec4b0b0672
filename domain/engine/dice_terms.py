"""One term of a roll, such as `4d6r1kh3`: which dice it throws, and what they count for."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from campaign_ledger.domain.engine.fields import MOST_DICE, MOST_SIDES

MOST_ADDED = 1000
"""A term stops rerolling and exploding once it has thrown this many more dice."""
MOST_OPEN_TERMS = 10
"""In one roll, of those that reroll or explode."""
MOST_FACES = MOST_DICE + MOST_OPEN_TERMS * MOST_ADDED

_TEST = r"(?:[<>]=)?[0-9]{1,7}"
_SPELLING = re.compile(
    rf"""(?P<count>[0-9]{{1,4}}) d (?P<sides>[0-9]{{1,7}}|F) (?P<reroll>(?:ro?{_TEST})*)
    (?P<explodes>!(?P<on>{_TEST})?)? (?:(?P<select>[kd][hl])(?P<selected>[0-9]{{1,4}}))?
    (?:(?P<hit>[<>]?=[0-9]{{1,7}})(?:f(?P<miss>{_TEST}))?)?""",
    re.VERBOSE,
)


class FaceTest(NamedTuple):
    sign: str
    """`=`, `>=` or `<=`."""
    face: int

    def passes(self, face: int) -> bool:
        if self.sign == "=":
            return face == self.face
        return face >= self.face if self.sign == ">=" else face <= self.face

    def among(self, sides: int) -> range:
        """The faces of a die that pass."""
        low = 1 if self.sign == "<=" else max(self.face, 1)
        return range(low, (sides if self.sign == ">=" else min(self.face, sides)) + 1)

    def __str__(self) -> str:
        return f"{self.sign}{self.face}".removeprefix("=")


class Die(NamedTuple):
    face: int
    rerolled: bool = False
    exploded: bool = False
    dropped: bool = False

    @property
    def counts(self) -> bool:
        return not (self.rerolled or self.dropped)


class Term(NamedTuple):
    """Its operations apply in the order of its fields."""

    number: int
    sides: int
    fudge: bool = False
    """The faces 1, 2 and 3 count as -1, 0 and 1."""
    digits: bool = False
    """`d66`: two dice, as tens and units."""
    reroll: tuple[FaceTest, ...] = ()
    once: bool = False
    explode: FaceTest | None = None
    select: str | None = None
    """Keep or drop the highest or lowest: `kh`, `kl`, `dh` or `dl`."""
    selected: int = 0
    hit: FaceTest | None = None
    miss: FaceTest | None = None

    @property
    def open(self) -> bool:
        """Whether its faces decide how many dice it throws."""
        return bool(self.reroll or self.explode)

    @property
    def plain(self) -> bool:
        return self == Term(self.number, self.sides)

    def throwing(self) -> Hashable:
        """Equal for terms that throw alike, however they are spelled and their faces are read."""
        adding = self.explode and self.explode.among(self.sides)
        return self.number, self.sides, self.rerolled(), self.once, adding

    def rerolled(self) -> tuple[range, ...]:
        """The faces that are rerolled, in as few runs as can be."""
        runs: list[range] = []
        for each in sorted((test.among(self.sides) for test in self.reroll), key=lambda r: r.start):
            if runs and each.start <= runs[-1].stop:
                runs[-1] = range(runs[-1].start, max(runs[-1].stop, each.stop))
            else:
                runs.append(each)
        return tuple(runs)

    def rerolls(self, face: int) -> bool:
        return any(test.passes(face) for test in self.reroll)

    def worth(self, face: int) -> int:
        if self.hit:
            return self.hit.passes(face) - bool(self.miss and self.miss.passes(face))
        return face - 2 if self.fudge else face

    def throw(self, wave: Callable[["Term", int], Sequence[int]]) -> "Thrown":
        """`wave` gives so many more faces. An added die is never rerolled."""
        dice = [Die(face) for face in wave(self, self.number)]
        stopped = False

        def another_for(places: list[int], **mark: bool) -> range:
            nonlocal stopped
            start, room = len(dice), self.number + MOST_ADDED - len(dice)
            stopped |= len(places) > room
            for place in places[:room]:
                dice[place] = dice[place]._replace(**mark)
            if places[:room]:
                dice.extend(map(Die, wave(self, len(places[:room]))))
            return range(start, len(dice))

        latest: Sequence[int] = range(len(dice))
        while self.reroll and latest:
            latest = another_for([i for i in latest if self.rerolls(dice[i].face)], rerolled=True)
            if self.once:
                break
        latest = [place for place, die in enumerate(dice) if die.counts]
        while self.explode and latest:
            top = [place for place in latest if self.explode.passes(dice[place].face)]
            latest = another_for(top, exploded=True)
        for place in self._dropped(dice):
            dice[place] = dice[place]._replace(dropped=True)
        return Thrown(self, tuple(dice), stopped)

    def _dropped(self, dice: Sequence[Die]) -> list[int]:
        if not self.select:
            return []
        places = [place for place, die in enumerate(dice) if die.counts]
        places.sort(key=lambda place: dice[place].face, reverse=self.select[1] == "h")
        return places[self.selected :] if self.select[0] == "k" else places[: self.selected]

    def __str__(self) -> str:
        """The clean spelling, which is how a term is stored."""
        if self.digits:
            return "d66"
        text = f"{self.number}d{'F' if self.fudge else self.sides}"
        text += "".join(f"{'ro' if self.once else 'r'}{test}" for test in self.reroll)
        if self.explode:
            # After a bare `!`, a comparison would be read as the faces that explode.
            bare = self.explode == ("=", self.sides) and (self.select or not self.hit)
            text += "!" if bare else f"!{self.explode}"
        if self.select:
            text += f"{self.select}{self.selected}"
        if self.hit:
            text += f"{self.hit.sign}{self.hit.face}" + (f"f{self.miss}" if self.miss else "")
        return text


D66 = Term(2, 6, digits=True)


class Thrown(NamedTuple):
    term: Term
    dice: tuple[Die, ...]
    stopped: bool
    """It would have gone on past `MOST_ADDED`."""

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def value(self) -> int:
        if self.term.digits:
            return 10 * self.dice[0].face + self.dice[1].face
        return sum(self.term.worth(die.face) for die in self.dice if die.counts)


@lru_cache(maxsize=1024)
def stored_term(spelling: str) -> Term:
    """Raises `ValueError` for all but a clean spelling, since a ledger may come from anyone."""
    if spelling == str(D66):
        return D66
    if found := _SPELLING.fullmatch(spelling):
        sides = 3 if found["sides"] == "F" else int(found["sides"])
        term = Term(
            int(found["count"]),
            sides,
            fudge=found["sides"] == "F",
            reroll=tuple(map(_test, re.findall(_TEST, found["reroll"]))),
            once="o" in found["reroll"],
            explode=_test(found["on"] or str(sides)) if found["explodes"] else None,
            select=found["select"],
            selected=int(found["selected"] or 0),
            hit=_test(found["hit"]) if found["hit"] else None,
            miss=_test(found["miss"]) if found["miss"] else None,
        )
        if str(term) == spelling and 1 <= term.number <= MOST_DICE and 1 <= sides <= MOST_SIDES:
            return term
    raise ValueError("no term of a roll")


def _test(spelling: str) -> FaceTest:
    return FaceTest(spelling.rstrip("0123456789") or "=", int(spelling.lstrip("<>=")))


def thrown_terms(terms: Sequence[str], faces: Sequence[int]) -> list[Thrown]:
    """Each term with its share of a roll's faces. Raises `ValueError` unless they use up all."""
    left = iter(faces)

    def wave(term: Term, size: int) -> list[int]:
        if len(taken := list(islice(left, size))) < size:
            raise ValueError("too few faces for the terms")
        return taken

    thrown = [stored_term(each).throw(wave) for each in terms]
    if next(left, None) is not None:
        raise ValueError("too many faces for the terms")
    return thrown


def sides_thrown(terms: Sequence[str], faces: Sequence[int]) -> tuple[int, ...]:
    return tuple(each.term.sides for each in thrown_terms(terms, faces) for _ in each.dice)


def require_thrown(terms: Sequence[str] | None, faces: Sequence[int], sides: Sequence[int]) -> None:
    """For a stored roll's validator."""
    if terms is not None and sides_thrown(terms, faces) != sides:
        raise ValueError("dice that its terms do not throw")


def plain_terms(sides: Sequence[int]) -> tuple[str, ...]:
    """A plain sum need store no terms: each run of like dice stands for one."""
    return tuple(f"{len(list(run))}d{size}" for size, run in groupby(sides))


def terms_of(sides: Sequence[int], terms: Sequence[str] | None) -> list[Term]:
    return list(map(stored_term, terms or plain_terms(sides)))
