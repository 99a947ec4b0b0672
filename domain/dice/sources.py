"""Where faces come from: rolls already made first, and only then a new throw."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypedDict

from campaign_ledger.domain.books import Books, Spare
from campaign_ledger.domain.dice.events import Committed, Purpose, Reused, Rolled
from campaign_ledger.domain.dice.notation import MOST_DICE
from campaign_ledger.domain.entries import Record
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.events import Audience
from campaign_ledger.domain.mentions import RollFor
from campaign_ledger.domain.messages import msg, msgn
from campaign_ledger.domain.names import fold
from campaign_ledger.domain.proofs.seeds import faces_of, seed_of, table_root


class _Description(TypedDict):
    purpose: str
    sides: tuple[int, ...]
    hidden: bool | None
    rule: str
    who: str | None
    against: str | None
    detail: str | None


class Wanted(NamedTuple):
    """A roll that a rule asks for."""

    purpose: Purpose
    sides: tuple[int, ...]
    seen_by: Audience | None

    @property
    def hidden(self) -> bool:
        return self.seen_by is not None

    def described(self) -> _Description:
        rule, who, against, detail = self.purpose
        return _Description(
            purpose=self.purpose.text(self.hidden),
            sides=self.sides,
            hidden=self.hidden or None,
            rule=rule,
            who=who,
            against=against,
            detail=detail,
        )

    def fits(self, spare: Spare) -> bool:
        roll = spare.roll
        return (
            roll.sides == self.sides
            and bool(roll.hidden) == self.hidden
            and _gist(roll.purpose) == _gist(self.purpose.text(self.hidden))
        )


def _gist(purpose: str) -> str:
    """Typing a purpose a little otherwise, even with a space at its end, makes no new one."""
    return fold(purpose).replace("( ", "(").replace(" )", ")").replace(" ()", "")


class Throw(NamedTuple):
    faces: tuple[int, ...]
    seed: bytes | None = None
    slot: int | None = None
    new_table: Committed | None = None


class Thrower:
    """Gives the faces of new rolls."""

    def throw(self, wanted: Wanted) -> Throw:
        raise NotImplementedError

    def overrides(self, wanted: Wanted, spare: Spare) -> bool:
        """Whether to throw anew although `spare` fits."""
        return False

    def close(self) -> None:
        """No more rolls will be asked for."""


class CommittedDice(Thrower):
    """Each roll takes the next slot. Only when a table is used up is the next one committed."""

    def __init__(self, master: bytes, books: Books) -> None:
        self._master = master
        self._books = books
        self._slot = books.next_slot

    def throw(self, wanted: Wanted) -> Throw:
        slot, table, new_table = self._slot, self._books.tables[-1], None
        if slot == table.end:
            root = table_root(self._master, slot, table.size)
            new_table = Committed(table=table.number + 1, size=table.size, root=root.hex())
            self._books = new_table.enter(self._books, 0)
            table = self._books.tables[-1]
        self._slot += 1
        seed = seed_of(self._master, slot)
        faces = faces_of(seed, bytes.fromhex(table.root), table.words, slot, wanted.sides)
        return Throw(faces, seed, slot, new_table)


class BadFaces(Refused):
    """The entered faces run out, or hold one that the die lacks, at the roll `wanted`."""

    def __init__(self, wanted: Wanted, accepted: int, face: int | None) -> None:
        roll = RollFor(wanted.purpose, wanted.sides)
        if face is None:
            text = msg("--dice has too few faces: the next roll is {roll}.", roll=roll)
        else:
            text = msg("{face} is not a possible face for {roll}.", face=face, roll=roll)
        super().__init__("dice.entered", text)
        self.wanted = wanted
        self.accepted = accepted
        """How many faces went to the rolls before it."""
        self.face = face


class EnteredDice(Thrower):
    """Faces from real dice, in the rules' order. Every one must be used."""

    def __init__(self, faces: Sequence[int], *, overriding: bool = True) -> None:
        self._faces = faces
        self._used = 0
        self._overriding = overriding
        self._last: Wanted | None = None

    def throw(self, wanted: Wanted) -> Throw:
        given = self._faces[self._used : self._used + len(wanted.sides)]
        faces = []
        for face, sides in zip(given, wanted.sides, strict=False):
            # A real d10 shows its 10 as 0, and a pair of them 100 as 00.
            faces.append(sides if face == 0 and sides in (10, 100) else face)
            if not 1 <= faces[-1] <= sides:
                raise BadFaces(wanted, self._used, face)
        if len(faces) < len(wanted.sides):
            raise BadFaces(wanted, self._used, None)
        self._used += len(faces)
        self._last = wanted
        return Throw(tuple(faces))

    def overrides(self, wanted: Wanted, spare: Spare) -> bool:
        return self._overriding

    def close(self) -> None:
        extra = len(self._faces) - self._used
        if extra and self._last is None and not self._overriding:
            raise Refused(
                "dice.entered",
                msg(
                    "This correction needs no new roll. Leave out --dice. To replace entered "
                    "faces, amend their move with --dice inside --with."
                ),
            )
        if extra and self._last is None:
            raise Refused("dice.entered", msg("No new roll is needed here. Leave out --dice."))
        if extra and self._last:
            raise Refused(
                "dice.entered",
                msgn(
                    "--dice has {n} face too many: the last roll is {roll}, with face no. {used}.",
                    "--dice has {n} faces too many: the last roll is {roll}, with face no. {used}.",
                    extra,
                    roll=RollFor(self._last.purpose, self._last.sides),
                    used=self._used,
                ),
            )


class ThrowawayDice(Thrower):
    """For dry runs and what-ifs, which never touch the seeds."""

    def __init__(self, face: Callable[[int], int]) -> None:
        self._face = face

    def throw(self, wanted: Wanted) -> Throw:
        return Throw(tuple(map(self._face, wanted.sides)))


class Dice:
    """A move's dice. A correction is no way to reroll, so a roll that fits is always used."""

    def __init__(self, thrower: Thrower, spares: Iterable[Spare] = ()) -> None:
        self._thrower = thrower
        self.spares = list(spares)
        """What is still unused, in the order in which it is offered."""

    def roll(self, wanted: Wanted) -> tuple[tuple[int, ...], list[Record]]:
        if not 1 <= len(wanted.sides) <= MOST_DICE:
            raise Refused("dice", msg("A roll has from 1 to {limit} dice.", limit=MOST_DICE))
        spare = next(filter(wanted.fits, self.spares), None)
        if spare:
            self.spares.remove(spare)
            committed = spare.roll.source == "committed"
            if not self._thrower.overrides(wanted, spare):
                reused = Reused(
                    **wanted.described(),
                    faces=spare.roll.faces,
                    source="committed" if committed else "entered",
                    roll=spare.entry,
                )
                return reused.faces, [Record(reused, wanted.seen_by)]
            if committed:
                raise Refused(
                    "dice.no-reroll",
                    msg(
                        "This roll was already made with committed dice at #{entry}, and keeps "
                        "its faces. Leave out --dice.",
                        entry=spare.entry,
                    ),
                )
        faces, seed, slot, new_table = self._thrower.throw(wanted)
        rolled = Rolled(
            **wanted.described(),
            faces=faces,
            source="committed" if seed else "entered",
            seed=seed.hex() if seed else None,
            replaces=spare.entry if spare else None,
        )
        record = Record(rolled, wanted.seen_by, slot)
        return faces, [Record(new_table), record] if new_table else [record]
