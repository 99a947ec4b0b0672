"""Snapshots: a cache of the GM's state. Readers pass over a bad one, and writers redo it.

With a long roster most are short: they name a whole one, and leave out whoever is as they were in
it, as the dead and the retired nearly always are.
"""

from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import AggregateRecorder, JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage.store.differences import Parts, restored, without
from campaign_ledger.storage.store.packed_states import (
    UNUSABLE,
    holds_parts,
    joined,
    joined_on_demand,
    pack,
    packed,
    parts_of,
    texts_in,
    unpack,
)

SNAPSHOT_EVERY = 500
"""Entries between two snapshots."""
LONG_TAIL = 100
"""A command leaves fewer entries after the last snapshot, since the next must replay them."""
LONG_ROSTER = 64
WHOLE_EVERY = 32 * SNAPSHOT_EVERY

# A change in the state's shape is noticed by itself. Raise this when its meaning changes.
TOPIC = "snapshot/1"


def snapshot_is_due(last: int, seq: int, *, correction: bool) -> bool:
    """After the move that ends at `seq`. A correction puts earlier snapshots out of use."""
    return correction or seq - last >= SNAPSHOT_EVERY


class StreamSnapshot(NamedTuple):
    originator_id: str
    originator_version: int
    snapshot: Snapshot | None


class _Whole(NamedTuple):
    """A whole snapshot, as a short one's topic names it."""

    seq: int
    digest: str

    @classmethod
    def of(cls, stored: StoredEvent) -> "_Whole":
        return cls(stored.originator_version, sha256(stored.state).hexdigest())


class SnapshotMapper(Mapper[str]):
    _last: tuple[_Whole, Parts] | None = None
    """The last whole one that was met. Later states share its unchanged objects."""

    def __init__(self, recorder: AggregateRecorder | None = None) -> None:
        """Without a `recorder`, it knows only whole ones."""
        super().__init__(JSONTranscoder())
        self._recorder = recorder

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        assert isinstance(domain_event, StreamSnapshot)
        campaign, seq, snapshot = domain_event
        assert snapshot
        if len(snapshot.campaign.roster) < LONG_ROSTER:
            return StoredEvent(campaign, seq, TOPIC, packed(snapshot))
        with suppress(*UNUSABLE):
            whole = self._whole_for(self._latest(campaign, seq - 1))
            if seq - whole.originator_version < WHOLE_EVERY:
                topic, parts = self._shortened(snapshot, whole)
                return StoredEvent(campaign, seq, topic, pack(parts, f"{seq} {topic}"))
        stored = StoredEvent(campaign, seq, TOPIC, packed(snapshot))
        SnapshotMapper._last = _Whole.of(stored), parts_of(snapshot)
        return stored

    def to_domain_event(self, stored_event: StoredEvent) -> StreamSnapshot:
        seq, snapshot = stored_event.originator_version, None
        with suppress(*UNUSABLE):
            snapshot = self._snapshot(stored_event, self._whole_for(stored_event))
        return StreamSnapshot(str(stored_event.originator_id), seq, snapshot)

    def _snapshot(self, stored: StoredEvent, whole: StoredEvent) -> Snapshot:
        seq = stored.originator_version
        if whole is stored:
            parts = unpack(whole.state, str(seq))
            SnapshotMapper._last = _Whole.of(whole), parts
            return joined(seq, parts)
        thin = unpack(stored.state, f"{seq} {stored.topic}")
        return joined(seq, restored(thin, self._read(whole)[1], stored.topic.split()[3:]))

    def holds(self, stored: StoredEvent, snapshot: Snapshot) -> bool:
        with suppress(*UNUSABLE):
            whole = self._whole_for(stored)
            if whole is not stored:
                topic, parts = self._shortened(snapshot, whole)
                return topic == stored.topic and holds_parts(
                    stored.state, f"{snapshot.seq} {topic}", parts
                )
            if holds_parts(stored.state, str(snapshot.seq), parts := parts_of(snapshot)):
                SnapshotMapper._last = _Whole.of(stored), parts
                return True
        return False

    def _shortened(self, snapshot: Snapshot, whole: StoredEvent) -> tuple[str, Parts]:
        name, earlier = self._read(whole)
        parts, fields = without(parts_of(snapshot), earlier)
        return " ".join((TOPIC, str(name.seq), name.digest, *fields)), parts

    def _read(self, whole: StoredEvent) -> tuple[_Whole, Parts]:
        name, last = _Whole.of(whole), SnapshotMapper._last
        if last is None or last[0] != name:
            last = SnapshotMapper._last = name, unpack(whole.state, str(name.seq))
        return last

    def _whole_for(self, stored: StoredEvent) -> StoredEvent:
        """Itself, or the one that it names."""
        if stored.topic == TOPIC:
            return stored
        topic, seq, digest, *_fields = str(stored.topic).split()
        if topic == TOPIC and 0 < int(seq) < stored.originator_version:
            whole = self._latest(stored.originator_id, int(seq))
            if whole.topic == TOPIC and _Whole.of(whole) == (int(seq), digest):
                return whole
        raise ValueError("its whole snapshot is not there")

    def _latest(self, campaign: UUID | str, upto: int) -> StoredEvent:
        recorder = self._recorder
        (found,) = (
            recorder.select_events(campaign, lte=upto, desc=True, limit=1) if recorder else ()
        )
        return found


class OnDemandMapper(SnapshotMapper):
    def _snapshot(self, stored: StoredEvent, whole: StoredEvent) -> Snapshot:
        seq = stored.originator_version
        layers = [texts_in(whole.state, str(whole.originator_version))]
        if whole is not stored:
            layers.append(texts_in(stored.state, f"{seq} {stored.topic}"))
        return joined_on_demand(seq, layers, stored.topic.split()[3:])
