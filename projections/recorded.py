"""What recording a move gave."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.domain.beacon.moves import Call
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.rolls import Freed, Reused, Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message
from campaign_ledger.projections.journal import entry_data

if TYPE_CHECKING:
    from campaign_ledger.projections.changes import Changes


class Recorded(NamedTuple):
    """A move as the GM sees it, with the state before and after."""

    move: int
    entries: Sequence[Entry]
    before: Campaign
    after: Campaign
    ledger_state: LedgerState
    warnings: Sequence[Message] = ()
    replaced: Sequence[MoveEntries] = ()
    """For a correction: what stood before of each move that it revises."""
    repeated: bool = False
    """Its key had been used, so this is the earlier move, and nothing new was recorded."""
    opened: Sequence[Entry] = ()
    """For a `Reveal` of one move: that move's entries, as they were before it."""
    throwaway: Collection[int] = ()
    """In a dry run: the entries at which any new dice are throwaway ones."""
    following: Sequence["Recorded"] = ()
    """For switching the beacon off: the called moves, which are rolled at once."""

    def as_shown(self) -> "Recorded":
        """Throwaway dice have no seed, and so pass for entered ones, but nobody typed them in."""
        if not self.throwaway:
            return self
        return self._replace(
            entries=list(map(self._shown, self.entries)),
            replaced=[
                old._replace(entries=list(map(self._shown, old.entries))) for old in self.replaced
            ],
        )

    def _shown(self, entry: Entry) -> Entry:
        event, source = entry.event, {"source": "throwaway"}
        rolled_at = event.roll if isinstance(event, Reused | Freed) else entry.seq
        if isinstance(event, Roll) and rolled_at in self.throwaway:
            return replace(entry, event=event.model_copy(update=source))
        if isinstance(event, Freed) and rolled_at in self.throwaway:
            dice = event.dice.model_copy(update=source)
            return replace(entry, event=event.model_copy(update={"dice": dice}))
        return entry

    def changes(self) -> "Changes":
        """What a correction changed."""
        from campaign_ledger.projections.changes import changes_of

        return changes_of(self.entries, self.replaced, self.before, self.after)

    def data(self) -> dict[str, object]:
        """As `--json` prints it."""
        data: dict[str, object] = {"move": self.move}
        for entry in self.entries:
            if entry.event and not self.replaced:
                data |= entry.event.headline()
        if isinstance(call := self.entries[0].event, Call):
            data["called"] = {"round": call.round, "due": call.due}
        if self.repeated:
            data["repeated"] = True
        shown = self.as_shown()
        if self.replaced:
            data["changes"] = shown.changes().data()
        return data | {"events": list(map(entry_data, shown.entries))}
