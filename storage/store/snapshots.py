"""Snapshots: a cache of the GM's state. Readers pass over a bad one, and writers redo it.

With a long roster most are short: they name a whole one, and leave out whoever is as they were in
it, as the dead and the retired nearly always are.
"""

import zlib
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import AggregateRecorder, JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage.state_forms import StateForm
from campaign_ledger.storage.store.differences import Parts, restored, without

SNAPSHOT_EVERY = 500
"""Entries between two snapshots."""
LONG_TAIL = 100
"""A command leaves fewer entries after the last snapshot, since the next must replay them."""
LONG_ROSTER = 64
WHOLE_EVERY = 32 * SNAPSHOT_EVERY

# A change in the state's shape is noticed by itself. Raise this when its meaning changes.
TOPIC = "snapshot/1"
_LARGEST = 200_000_000
_UNUSABLE = (zlib.error, ValueError, KeyError, CampaignError)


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
        with suppress(*_UNUSABLE):
            whole = self._whole_for(self._latest(campaign, seq - 1))
            if seq - whole.originator_version < WHOLE_EVERY:
                topic, parts = self._shortened(snapshot, whole)
                return StoredEvent(campaign, seq, topic, _packed(parts, f"{seq} {topic}"))
        stored = StoredEvent(campaign, seq, TOPIC, packed(snapshot))
        SnapshotMapper._last = _Whole.of(stored), _parts(snapshot)
        return stored

    def to_domain_event(self, stored_event: StoredEvent) -> StreamSnapshot:
        seq, snapshot = stored_event.originator_version, None
        with suppress(*_UNUSABLE):
            whole = self._whole_for(stored_event)
            parts = _unpacked(whole.state, str(whole.originator_version))
            SnapshotMapper._last = _Whole.of(whole), parts
            if whole is not stored_event:
                thin = _unpacked(stored_event.state, f"{seq} {stored_event.topic}")
                parts = restored(thin, parts, stored_event.topic.split()[3:])
            snapshot = _joined(seq, parts)
        return StreamSnapshot(str(stored_event.originator_id), seq, snapshot)

    def holds(self, stored: StoredEvent, snapshot: Snapshot) -> bool:
        with suppress(*_UNUSABLE):
            whole = self._whole_for(stored)
            if whole is not stored:
                topic, parts = self._shortened(snapshot, whole)
                return topic == stored.topic and _holds(stored, f"{snapshot.seq} {topic}", parts)
            if _holds(stored, str(snapshot.seq), parts := _parts(snapshot)):
                SnapshotMapper._last = _Whole.of(stored), parts
                return True
        return False

    def _shortened(self, snapshot: Snapshot, whole: StoredEvent) -> tuple[str, Parts]:
        name, last = _Whole.of(whole), SnapshotMapper._last
        if last is None or last[0] != name:
            last = SnapshotMapper._last = name, _unpacked(whole.state, str(name.seq))
        parts, fields = without(_parts(snapshot), last[1])
        return " ".join((TOPIC, str(name.seq), name.digest, *fields)), parts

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


def packed(snapshot: Snapshot, label: str = "") -> bytes:
    return _packed(_parts(snapshot), f"{snapshot.seq}{label}")


def unpacked(state: bytes, seq: int, label: str = "") -> Snapshot | None:
    try:
        return _joined(seq, _unpacked(state, f"{seq}{label}"))
    except _UNUSABLE:
        return None


def _packed(parts: Parts, heading: str) -> bytes:
    """Compressed lines, one for each part of the state: its name, its shape's hash, its JSON."""
    lines = [
        b" ".join((name.encode(), _form(name).shape, _form(name).written(part)))
        for name, part in parts.items()
    ]
    return zlib.compress(b"\n".join([heading.encode(), *lines]), 1)


def _unpacked(state: bytes, heading: str) -> Parts:
    found = _stored_parts(state, heading)
    return {name: _form(name).read(found[name]) for name in found}


def _holds(stored: StoredEvent, heading: str, parts: Parts) -> bool:
    """Writing is quicker than reading, so only a part that is written otherwise is read."""
    found = _stored_parts(stored.state, heading)
    return found.keys() == parts.keys() and all(
        _form(name).written(part) == found[name] or _form(name).read(found[name]) == part
        for name, part in parts.items()
    )


def _parts(snapshot: Snapshot) -> Parts:
    _, campaign, ledger_state = snapshot
    return {"campaign": campaign._replace(games={}), "books": ledger_state, **campaign.games}


def _joined(seq: int, parts: Parts) -> Snapshot:
    games = dict(parts)
    campaign, ledger_state = games.pop("campaign"), games.pop("books")
    return Snapshot(seq, campaign._replace(games=games), ledger_state)


def _stored_parts(state: bytes, heading: str) -> dict[str, bytes]:
    inflater = zlib.decompressobj()
    first, *lines = inflater.decompress(state, _LARGEST).split(b"\n")
    if not inflater.eof or first != heading.encode():
        raise ValueError("not this snapshot, or not all of it")
    parts = {}
    for line in lines:
        name, shape, data = line.split(b" ", 2)
        if shape != _form(name.decode()).shape:
            raise ValueError("the state had another shape")
        parts[name.decode()] = data
    return parts


@cache
def _form(part: str) -> StateForm:
    core = {"campaign": Campaign, "books": LedgerState}
    return StateForm(core.get(part) or type(load_game(part).part.empty))
