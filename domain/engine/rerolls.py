"""A move that has one roll of an earlier move made again. It is inserted before that move."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeGuard

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.engine.moves import Move, require_unfinished
from campaign_ledger.domain.engine.reroll_events import AGAIN, RerollAsked, SetAside, Spent
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused


class LateRoll(NamedTuple):
    """A public roll that stands, and what has happened since."""

    now: Campaign
    entry: int
    """Where it was made."""
    roll: Roll
    move: MoveEntries
    since: Sequence[MoveEntries]

    def held(self) -> tuple[int, ...]:
        """It, then the other public rolls of its move, and later ones between the same two."""
        pair = {self.roll.who, self.roll.against}
        others = (
            entry.event.made_at(entry.seq)
            for version in (self.move, *self.since)
            for entry in version.entries
            if isinstance(entry.event, Roll)
            and not entry.sealed
            and (version is self.move or {entry.event.who, entry.event.against} == pair)
        )
        # What an earlier reroll has spent stays spent, even if that reroll is no longer reached.
        spent = (
            event.roll
            for version in (self.move, *self.since)
            if any(isinstance(e, Roll) and {e.who, e.against} == pair for e in version.events())
            for event in version.events()
            if isinstance(event, Spent)
        )
        return tuple(dict.fromkeys((self.entry, *others, *spent)))


class Rerolling(Move):
    """`decide` is given the state directly before the move that holds the roll."""

    held: tuple[int, ...] | None = None
    """As `LateRoll.held` gives them. The ledger fills this in."""

    def named_roll(self) -> int | None:
        """The roll's entry. Without one, this is an ordinary move."""
        raise NotImplementedError

    @classmethod
    def worth_trying(cls, history: History, who: str | None) -> Iterable[Mapping[str, object]]:
        """Values for a legal example, where it must name a roll: the state alone knows none."""
        return [{}]

    def require_in_time(self, late: LateRoll) -> None:
        """Raise `Refused` unless the rules allow this reroll now."""
        raise NotImplementedError

    def outdated(self, late: LateRoll) -> tuple[int, ...]:
        """Later moves that it voids whatever the new face, so that their dice are free at once."""
        return ()

    def ask_again(self, decision: Decision) -> None:
        roll, *others = self.held or (self.named_roll() or 0,)
        decision.record(RerollAsked(roll=roll, held=tuple(others)))


def is_late(move: Move | None) -> TypeGuard[Rerolling]:
    return isinstance(move, Rerolling) and move.named_roll() is not None


def late_roll(history: History, seq: int) -> LateRoll:
    entry = history.entry(seq)
    if entry.sealed or not isinstance(entry.event, Roll):
        raise Refused(
            "reroll",
            "Entry #{seq} is no open roll. Give the number that stands beside the roll.",
            seq=seq,
        )
    made_at = entry.event.made_at(seq)
    move, *since = history.standing_from(history.version_at(seq).number)
    if all(each.entry != made_at for each in move.rolls()):
        raise Refused("reroll", "Roll #{seq} no longer counts in its move.", seq=seq)
    return LateRoll(history.campaign, made_at, entry.event, move, since)


def allowed_reroll(history: History, move: Rerolling) -> LateRoll:
    """The roll that a move names, if it may be made again now."""
    require_unfinished(history.campaign)
    late = late_roll(history, move.named_roll() or 0)
    if late.roll.rule == AGAIN or SetAside(roll=late.entry) in late.move.events():
        raise Refused("reroll", "No die is rerolled twice.")
    move.require_in_time(late)
    return late
