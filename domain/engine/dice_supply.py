"""Where faces come from: rolls already made first, and only then a new throw."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from campaign_ledger.domain.engine.dice_terms import (
    Term,
    plain_terms,
    sides_thrown,
    stored_term,
    terms_of,
)
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import MOST_DICE
from campaign_ledger.domain.engine.ledger_state import Faces, Spare
from campaign_ledger.domain.engine.message_values import RollFor
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.reuse import FIRST_REUSE, NEWEST_REUSE
from campaign_ledger.domain.engine.reused_terms import reused_faces
from campaign_ledger.domain.engine.rolls import Committed, Purpose, Reused, Rolled
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


class WantedRoll(NamedTuple):
    """A roll that a rule asks for."""

    purpose: Purpose
    sides: tuple[int, ...]
    """Before any die is rerolled or added."""
    seen_by: Audience | None
    terms: tuple[str, ...] | None = None

    @property
    def hidden(self) -> bool:
        return self.seen_by is not None

    def faces(self, face: Callable[[int], int]) -> tuple[int, ...]:
        """`face` is asked for each die in turn, with its sides."""
        if not self.terms:
            return tuple(map(face, self.sides))

        def wave(term: Term, size: int) -> list[int]:
            return [face(term.sides) for _ in range(size)]

        return tuple(face for each in self.terms for face in stored_term(each).throw(wave).faces)

    def is_thrown_as(self, roll: Faces) -> bool:
        if self.terms or roll.terms:
            return terms_of(self.sides, self.terms) == terms_of(roll.sides, roll.terms)
        return roll.sides == self.sides

    def taking(self, spare: Spare) -> Reused:
        """Faces that have gone with terms keep some, to show that like dice may have moved."""
        roll = spare.roll
        terms = self.terms or (plain_terms(self.sides) if roll.terms else None)
        return Reused(
            **self._replace(terms=terms).described(reused_faces(self.sides, terms, roll)),
            source="committed" if roll.source == "committed" else "entered",
            roll=spare.entry,
        )

    def described(self, faces: Sequence[int]) -> dict[str, Any]:
        """The fields that a new roll and a reused one have alike."""
        text, hidden = self.purpose.text(self.hidden), self.hidden or None
        sides = sides_thrown(self.terms, faces) if self.terms else self.sides
        dice = {"sides": sides, "faces": faces, "terms": self.terms}
        return {"purpose": text, "hidden": hidden, **dice, **self.purpose._asdict()}

    def fits(self, roll: Faces, reuse: int) -> bool:
        purpose = self.purpose.text(self.hidden)
        return (
            (reuse > FIRST_REUSE or self.is_thrown_as(roll))
            and bool(reused_faces(self.sides, self.terms, roll))
            and bool(roll.hidden) == self.hidden
            and (roll.purpose == purpose or _gist(roll.purpose) == _gist(purpose))
        )


def _gist(purpose: str) -> str:
    """Typing a purpose a little otherwise, even with a space at its end, makes no new one."""
    return name_key(purpose).replace("( ", "(").replace(" )", ")").replace(" ()", "")


class Throw(NamedTuple):
    faces: tuple[int, ...]
    seed: bytes | None = None
    slot: int | None = None
    new_table: Committed | None = None


class Thrower:
    """Gives the faces of new rolls."""

    def throw(self, wanted: WantedRoll) -> Throw:
        raise NotImplementedError

    def overrides(self, wanted: WantedRoll, spare: Spare) -> bool:
        """Whether to throw anew although `spare` fits."""
        return False

    def close(self) -> None:
        """No more rolls will be asked for."""


class BadFaces(Refused):
    """The entered faces run out, or hold one that the die lacks, at the roll `wanted`."""

    def __init__(self, wanted: WantedRoll, accepted: int, face: int | None) -> None:
        roll = RollFor(wanted.purpose, wanted.sides)
        if face is None:
            text = msg("{field[dice]} has too few faces: the next roll is {roll}.", roll=roll)
        else:
            text = msg("{face} is not a possible face for {roll}.", face=face, roll=roll)
        super().__init__("dice.entered", text)
        self.wanted = wanted
        self.accepted = accepted
        """How many faces went to the rolls before it."""
        self.face = face


class Dice:
    """A move's dice. A correction is no way to reroll, so a roll that fits is always used."""

    def __init__(
        self, thrower: Thrower, spares: Iterable[Spare] = (), reuse: int = NEWEST_REUSE
    ) -> None:
        self._thrower = thrower
        self._reuse = reuse
        self.asked: list[tuple[WantedRoll, Spare | None]] = []
        """Each roll so far, with the spare that fitted it."""
        self.spares = list(spares)
        """What is still unused, in the order in which it is offered."""

    def roll(self, wanted: WantedRoll) -> tuple[tuple[int, ...], list[PendingEvent]]:
        if not 1 <= len(wanted.sides) <= MOST_DICE:
            raise Refused("dice", "A roll has from 1 to {limit} dice.", limit=MOST_DICE)
        spare = next((each for each in self.spares if wanted.fits(each.roll, self._reuse)), None)
        self.asked.append((wanted, spare))
        if spare:
            self.spares.remove(spare)
            if not self._thrower.overrides(wanted, spare):
                reused = wanted.taking(spare)
                return reused.faces, [PendingEvent(reused, wanted.seen_by)]
            if spare.roll.source == "committed":
                raise Refused(
                    "dice.no-reroll",
                    "This roll was already made with committed dice at #{entry}, and keeps "
                    "its faces. Leave out {field[dice]}.",
                    entry=spare.entry,
                )
        faces, seed, slot, new_table = self._thrower.throw(wanted)
        rolled = Rolled(
            **wanted.described(faces),
            source="committed" if seed else "entered",
            seed=seed.hex() if seed else None,
            replaces=spare.entry if spare else None,
        )
        record = PendingEvent(rolled, wanted.seen_by, slot)
        return faces, [PendingEvent(new_table), record] if new_table else [record]
