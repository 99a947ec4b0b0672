"""Between entries and their stored form.

The library's own mapper imports whatever module a stored topic names. A ledger may come from a
stranger, so this one reads events through the closed registry of type names.
"""

from typing import NamedTuple

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.domain.entries import Entry, Opening, check_form, read_entry
from campaign_ledger.domain.errors import Damaged, LedgerError
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.merkle import leaf_hash
from campaign_ledger.projections.source import Sight
from campaign_ledger.storage.recorder import StoredEntry

_TRANSCODER = JSONTranscoder()


class StreamEntry(NamedTuple):
    originator_id: str
    originator_version: int
    entry: Entry


class EntryMapper(Mapper[str]):
    """It drops the openings that a viewer may not see before anything is parsed."""

    def __init__(self, sight: Sight, *, all_openings: bool = False) -> None:
        """A ledger has `all_openings`, so one that is missing there is damage, and no secret."""
        super().__init__(_TRANSCODER)
        self._sight = sight
        self._all_openings = all_openings

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEntry:
        assert isinstance(domain_event, StreamEntry)
        campaign, seq, entry = domain_event
        assert entry.event
        leaf = leaf_hash(entry.data)
        return StoredEntry(campaign, seq, entry.event.kind, entry.data, leaf, entry.opening)

    def to_domain_event(self, stored_event: StoredEvent) -> StreamEntry:
        seq = stored_event.originator_version
        opening = None
        if isinstance(stored_event, StoredEntry):
            opening = stored_event.opening
            if opening and not opening.shown_to(*self._sight):
                opening = None
        return StreamEntry(str(stored_event.originator_id), seq, self._read(stored_event, opening))

    def _read(self, stored: StoredEvent, opening: Opening | None) -> Entry:
        seq, kept = stored.originator_version, _require_unchanged(stored).opening
        entry = read_entry(seq, stored.state, opening)
        if entry.sealed and self._all_openings:
            if kept is None:
                raise missing_opening(seq)
            if opening and opening.seal() != entry.sealed:
                text = msg("The opening of entry #{seq} does not match its seal.", seq=seq)
                raise Damaged(seq, text)
        return entry


class CheckingMapper(EntryMapper):
    """For `verify`, which must hear of a bad entry and go on."""

    def _read(self, stored: StoredEvent, opening: Opening | None) -> Entry:
        seq = stored.originator_version
        try:
            _require_unchanged(stored)
            check_form(seq, stored.state, opening)
            entry = read_entry(seq, stored.state, opening)
            if entry.event and entry.event.kind != stored.topic:
                raise _changed(seq)
        except LedgerError as fault:
            return Entry(seq, seq, "", stored.state, None, fault=fault)
        return entry


def missing_opening(seq: int) -> Damaged:
    return Damaged(seq, msg("The opening of entry #{seq} is missing.", seq=seq))


def _require_unchanged(stored: StoredEvent) -> StoredEntry:
    if not isinstance(stored, StoredEntry) or stored.leaf != leaf_hash(stored.state):
        raise _changed(stored.originator_version)
    return stored


def _changed(seq: int) -> Damaged:
    return Damaged(seq, msg("Entry #{seq} has been changed since it was written.", seq=seq))
