"""Between entries and their stored form.

The library's own mapper imports whatever module a stored topic names. A ledger may come from a
stranger, so this one reads events through the closed registry of type names.
"""

from typing import NamedTuple

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.domain.engine.entries import Entry, EventReader, missing_opening, read_entry
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.proofs.merkle import leaf_hash
from campaign_ledger.projections.source import Sight
from campaign_ledger.storage.store.recorder import StoredEntry

_TRANSCODER = JSONTranscoder()


class StreamEntry(NamedTuple):
    originator_id: str
    originator_version: int
    entry: Entry


class EntryMapper(Mapper[str]):
    """It drops the openings that a viewer may not see before anything is parsed."""

    def __init__(
        self, sight: Sight, read: EventReader = read_event, *, all_openings: bool = False
    ) -> None:
        """A ledger has `all_openings`, so one that is missing there is damage, and no secret."""
        super().__init__(_TRANSCODER)
        self._sight = sight
        self._read_event = read
        self._all_openings = all_openings

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEntry:
        assert isinstance(domain_event, StreamEntry)
        return stored_entry(domain_event.originator_id, domain_event.entry)

    def to_domain_event(self, stored_event: StoredEvent) -> StreamEntry:
        entry = self._read(stored_event)
        return StreamEntry(str(stored_event.originator_id), entry.seq, entry)

    def _read(self, stored: StoredEvent, *, strict: bool = False) -> Entry:
        seq = stored.originator_version
        if not isinstance(stored, StoredEntry) or stored.leaf != leaf_hash(stored.state):
            raise _changed(seq)
        kept = stored.opening
        shown = kept if kept and kept.shown_to(*self._sight) else None
        entry = read_entry(seq, stored.state, shown, strict=strict, read=self._read_event)
        if entry.sealed and kept is None and self._all_openings:
            raise missing_opening(seq)
        return entry


class StrictMapper(EntryMapper):
    """For `verify`, which must hear of a bad entry and go on."""

    def to_domain_event(self, stored_event: StoredEvent) -> StreamEntry:
        seq = stored_event.originator_version
        try:
            entry = self._read(stored_event, strict=True)
            if entry.event and entry.event.kind != stored_event.topic:
                raise _changed(seq)
        except LedgerError as fault:
            entry = Entry(seq, seq, "", stored_event.state, None, fault=fault)
        return StreamEntry(str(stored_event.originator_id), seq, entry)


def stored_entry(campaign: str, entry: Entry) -> StoredEntry:
    assert entry.event
    leaf = leaf_hash(entry.data)
    return StoredEntry(campaign, entry.seq, entry.event.kind, entry.data, leaf, entry.opening)


def _changed(seq: int) -> Damaged:
    return Damaged(seq, "Entry #{seq} has been changed since it was written.")
