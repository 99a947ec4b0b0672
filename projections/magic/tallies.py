"""What is counted of spells, and of the harm that creatures do."""

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.magic.world.events import (
    Backfired,
    Checked,
    DeedDone,
    Resolved,
    TimePassed,
)
from campaign_ledger.domain.magic.world.sheet_events import BodyChanged, Downed, PowerChanged
from campaign_ledger.projections.tallies import MoveCounter, Scoring, Tallies


class _Counter(MoveCounter):
    def __init__(self, tallies: Tallies, move: int) -> None:
        super().__init__(tallies, move)
        self._actor: str | None = None

    def see(self, event: Event, seq: int) -> None:
        tallies = self.tallies
        match event:
            case Resolved(who=who, result=result) if result != "lost":
                succeeded = result in ("perfect", "success")
                tallies.attempt(who, "casts", succeeded=succeeded)
                # A spell that is broken by another is resolved in the middle of that one.
                self._actor = who if succeeded else self._actor
            case Backfired(who=who) | DeedDone(who=who, deed="attacked") | DeedDone(who=str(who)):
                self._actor = who
            case Checked(who=who, result=result):
                tallies.attempt(who, "checks", succeeded=result in ("perfect", "success"))
            case TimePassed():
                self._actor = None
            case PowerChanged(who=who, change=change) if event.reason.startswith("cast-"):
                tallies.add(who, "power-spent", -change)
            case BodyChanged(who=who, change=change, reason="elemental"):
                self._actor = event.note
                tallies.hurt(who, self._actor, -change)
            case BodyChanged(who=who, change=change, reason="spell" | "harmed"):
                tallies.hurt(who, self._actor, -change)
            case Downed(who=who, down=True):
                tallies.downed(who, self._actor)


class MagicScoring(Scoring):
    counter = _Counter
    counted = (
        Resolved,
        Checked,
        Backfired,
        DeedDone,
        TimePassed,
        PowerChanged,
        BodyChanged,
        Downed,
    )


SCORING = MagicScoring()
