"""Between entries and their stored form.

The library's own mapper imports whatever module a stored topic names. A ledger may come from a
stranger, so this one reads events through the closed registry of type names.
"""

from typing import Any

from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.domain.engine.entries import Entry, EventReader, missing_opening, read_entry
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.proofs.merkle import leaf_hash
from campaign_ledger.projections.source import Sight
from campaign_ledger.storage.store.recorder import StoredEntry

_TRANSCODER = JSONTranscoder()


class EntryMapper(Mapper[str]):
    """It gives an `Entry`, and drops the openings that a viewer may not see before parsing."""

    _strict = False

    def __init__(
        self, sight: Sight, read: EventReader = read_event, *, all_openings: bool = False
    ) -> None:
        """A ledger has `all_openings`, so one that is missing there is damage, and no secret."""
        super().__init__(_TRANSCODER)
        self._viewer, self._as_of = sight
        self._read_event = read
        self._all_openings = all_openings

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        seq, data = stored_event.originator_version, stored_event.state
        if not isinstance(stored_event, StoredEntry) or stored_event.leaf != leaf_hash(data):
            raise _changed(seq)
        kept = stored_event.opening
        shown = kept if kept and kept.shown_to(self._viewer, self._as_of) else None
        entry = read_entry(seq, data, shown, strict=self._strict, read=self._read_event)
        if kept is None and entry.sealed and self._all_openings:
            raise missing_opening(seq)
        entry.leaf = stored_event.leaf
        return entry


class StrictMapper(EntryMapper):
    """For `verify`, which must hear of a bad entry and go on."""

    _strict = True

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        try:
            entry = EntryMapper.to_domain_event(self, stored_event)
            if entry.event and entry.event.kind != stored_event.topic:
                raise _changed(entry.seq)
        except LedgerError as fault:
            seq = stored_event.originator_version
            return Entry(seq, seq, "", stored_event.state, None, fault=fault)
        return entry


def stored_entry(campaign: str, entry: Entry) -> StoredEntry:
    assert entry.event
    leaf = leaf_hash(entry.data)
    return StoredEntry(campaign, entry.seq, entry.event.kind, entry.data, leaf, entry.opening)


def _changed(seq: int) -> Damaged:
    return Damaged(seq, "Entry #{seq} has been changed since it was written.")
