"""Where faces come from: rolls already made first, and only then a new throw."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import MOST_DICE
from campaign_ledger.domain.engine.ledger_state import Faces, Spare
from campaign_ledger.domain.engine.message_values import RollFor
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.reuse import FIRST_REUSE, NEWEST_REUSE, faces_for
from campaign_ledger.domain.engine.rolls import Committed, Purpose, Reused, Rolled
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


class WantedRoll(NamedTuple):
    """A roll that a rule asks for."""

    purpose: Purpose
    sides: tuple[int, ...]
    seen_by: Audience | None

    @property
    def hidden(self) -> bool:
        return self.seen_by is not None

    def described(self) -> dict[str, Any]:
        """The fields that a new roll and a reused one have alike."""
        text, hidden = self.purpose.text(self.hidden), self.hidden or None
        return {"purpose": text, "sides": self.sides, "hidden": hidden, **self.purpose._asdict()}

    def fits(self, roll: Faces, reuse: int) -> bool:
        return (
            (roll.sides == self.sides or reuse > FIRST_REUSE)
            and sorted(roll.sides) == sorted(self.sides)
            and bool(roll.hidden) == self.hidden
            and _gist(roll.purpose) == _gist(self.purpose.text(self.hidden))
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
            committed = spare.roll.source == "committed"
            if not self._thrower.overrides(wanted, spare):
                reused = Reused(
                    **wanted.described(),
                    faces=faces_for(wanted.sides, spare.roll),
                    source="committed" if committed else "entered",
                    roll=spare.entry,
                )
                return reused.faces, [PendingEvent(reused, wanted.seen_by)]
            if committed:
                raise Refused(
                    "dice.no-reroll",
                    "This roll was already made with committed dice at #{entry}, and keeps "
                    "its faces. Leave out {field[dice]}.",
                    entry=spare.entry,
                )
        faces, seed, slot, new_table = self._thrower.throw(wanted)
        rolled = Rolled(
            **wanted.described(),
            faces=faces,
            source="committed" if seed else "entered",
            seed=seed.hex() if seed else None,
            replaces=spare.entry if spare else None,
        )
        record = PendingEvent(rolled, wanted.seen_by, slot)
        return faces, [PendingEvent(new_table), record] if new_table else [record]
