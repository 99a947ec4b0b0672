"""Nothing is ever deleted. A correction appends a revision of each move that it changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from campaign_ledger.domain.engine.entries import Entry, PendingEvent
from campaign_ledger.domain.engine.events import Event, Revealed
from campaign_ledger.domain.engine.fields import Reason
from campaign_ledger.domain.engine.ledger_state import Spare
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.reroll_events import Spent
from campaign_ledger.domain.engine.reuse import ReuseRaised
from campaign_ledger.domain.engine.rolls import Committed, Reused, Roll, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.turns import TURNS


class Correction(Move):
    """It is followed by the rolls that it frees, its revisions, and what they reveal."""

    revisable = False
    after_finish = True
    target: int
    reason: Reason
    drop: tuple[int, ...] = ()
    """Later moves that are voided with it."""
    replace: tuple[int, ...] | None = None
    """Later moves that it replaces too."""

    def corrected(self, number: int) -> int:
        """The move that it voids, replaces or inserts, if its own number is this."""
        return self.target


class Undo(Correction):
    kind = "campaign.undo"


class Amend(Correction):
    """The new move is the first entry of the target's revision, sealed if it has to be."""

    kind = "campaign.amend"


class Insert(Correction):
    """A new move stands directly before the target. Its marker and its entries come first."""

    kind = "campaign.insert"

    def corrected(self, number: int) -> int:
        return number + 2


class LateReroll(Insert):
    """What it inserts has a roll of the target made again. The rules allow it, not the GM."""

    kind = "campaign.reroll"
    reason: Annotated[str, Field(max_length=0)] = ""


class Revised(Event):
    """The next `entries` entries are the whole of move `target` from now on; none voids it."""

    kind = "campaign.revised"
    target: int
    entries: int
    before: int | None = None
    """Where it inserts the move: the one that follows it."""


class MoveEntries(NamedTuple):
    """One move's entries: those first written, or those of a revision."""

    number: int
    entries: Sequence[Entry]
    revised_at: int | None = None
    """The marker, for a revision."""

    @property
    def move(self) -> Move | None:
        """None if the move is void, sealed from the viewer, or the campaign's start."""
        event = self.entries[0].event if self.entries else None
        return event if isinstance(event, Move) else None

    @property
    def revisable(self) -> bool:
        if self.move:
            return self.move.revisable
        # Only a revisable move is ever void or sealed.
        return not self.entries or self.entries[0].event is None

    @property
    def inserted(self) -> bool:
        """Whether this is the first version of an inserted move."""
        return self.revised_at == self.number - 1

    @property
    def on_gms_word(self) -> bool:
        """As far as the viewer sees."""
        move = self.move
        return move is not None and move.revisable and move.on_gms_word

    @property
    def has_entered_dice(self) -> bool:
        return any(isinstance(event, Roll) and event.entered for event in self.events())

    def events(self) -> Iterator[Event]:
        return (entry.event for entry in self.entries if entry.event is not None)

    def applied_to(self, campaign: Campaign) -> Campaign:
        for entry in self.entries:
            if entry.event is not None:
                campaign = entry.event.apply(campaign, self.number)
        return campaign

    def sealed_entries(self, kind: str | None = None) -> list[int]:
        """The numbers of its sealed entries, or of those known to hold one type of event."""
        return [
            entry.seq
            for entry in self.entries
            if entry.sealed and (kind is None or (entry.event and entry.event.kind == kind))
        ]

    def rolls(self) -> list[Spare]:
        """The rolls that this version uses, or has spent."""
        found = []
        for entry in self.entries:
            if isinstance(entry.event, Rolled):
                found.append(Spare(entry.seq, entry.event.bare()))
            elif isinstance(entry.event, Reused):
                found.append(Spare(entry.event.roll, entry.event.bare()))
            elif isinstance(entry.event, Spent):
                found.append(Spare(entry.event.roll, entry.event.dice))
        return found

    def as_kept(self) -> list[PendingEvent]:
        """What deciding the move again records if nothing has changed, with audiences if known."""
        records = []
        for entry in own_entries(self.entries):
            event = entry.event
            if isinstance(event, Rolled):
                fields = event.model_dump(exclude={"seed", "replaces"})
                event = Reused(**fields, roll=entry.seq)
            seen_by = entry.opening.seen_by if entry.opening else ()
            records.append(PendingEvent(event, seen_by if entry.sealed else None))
        return records


def own_entries(entries: Iterable[Entry]) -> list[Entry]:
    """Without those that ride along with a move and outlast it."""
    riders = (Revealed, Committed, ReuseRaised, *TURNS)
    return [entry for entry in entries if type(entry.event) not in riders]


def revisions_in(entries: Sequence[Entry]) -> tuple[list[Entry], list[MoveEntries]]:
    """Split a correction's entries into its own and its revisions."""
    own: list[Entry] = []
    revisions: list[MoveEntries] = []
    index = 0
    while index < len(entries):
        entry = entries[index]
        own.append(entry)
        index += 1
        if isinstance(entry.event, Revised):
            end = index + max(entry.event.entries, 0)
            revisions.append(MoveEntries(entry.event.target, entries[index:end], entry.seq))
            index = end
    return own, revisions
