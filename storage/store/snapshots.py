"""Snapshots: a cache of the GM's state. Readers pass over a bad one, and writers redo it."""

import zlib
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, get_args

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from pydantic_core import SchemaSerializer, SchemaValidator

from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage.store.state_schema import fields_of, schema_of

SNAPSHOT_EVERY = 500
"""Entries between two snapshots."""

# A change in the state's shape is noticed by itself. Raise this when its meaning changes.
_TOPIC = "snapshot/1"
_LARGEST = 200_000_000
_UNUSABLE = (zlib.error, ValueError, KeyError, CampaignError)


def snapshot_is_due(last: int, seq: int, *, correction: bool) -> bool:
    """After the move that ends at `seq`. A correction puts earlier snapshots out of use."""
    return correction or seq - last >= SNAPSHOT_EVERY


class StreamSnapshot(NamedTuple):
    originator_id: str
    originator_version: int
    snapshot: Snapshot | None


class SnapshotMapper(Mapper[str]):
    """Compressed lines, one for each part of the state: its name, its shape's hash, its JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        assert isinstance(domain_event, StreamSnapshot)
        assert domain_event.snapshot
        seq = domain_event.snapshot.seq
        lines = [
            b" ".join((name.encode(), _codec(name).shape, _codec(name).writer.to_json(part)))
            for name, part in _parts(domain_event.snapshot).items()
        ]
        state = zlib.compress(b"\n".join([str(seq).encode(), *lines]), 1)
        return StoredEvent(domain_event.originator_id, seq, _TOPIC, state)

    def to_domain_event(self, stored_event: StoredEvent) -> StreamSnapshot:
        seq = stored_event.originator_version
        try:
            found = _stored_parts(stored_event)
            parts = {name: _codec(name).reader.validate_json(found[name]) for name in found}
            campaign, ledger_state = parts.pop("campaign"), parts.pop("books")
            snapshot = Snapshot(seq, campaign._replace(games=parts), ledger_state)
        except _UNUSABLE:
            snapshot = None
        return StreamSnapshot(str(stored_event.originator_id), seq, snapshot)


def holds(stored: StoredEvent, snapshot: Snapshot) -> bool:
    """Writing is quicker than reading, so only a part that is written otherwise is read."""
    try:
        found, parts = _stored_parts(stored), _parts(snapshot)
        return found.keys() == parts.keys() and all(
            _codec(name).writer.to_json(part) == found[name]
            or _codec(name).reader.validate_json(found[name]) == part
            for name, part in parts.items()
        )
    except _UNUSABLE:
        return False


def _parts(snapshot: Snapshot) -> dict[str, object]:
    _, campaign, ledger_state = snapshot
    return {"campaign": campaign._replace(games={}), "books": ledger_state, **campaign.games}


def _stored_parts(stored: StoredEvent) -> dict[str, bytes]:
    inflater = zlib.decompressobj()
    place, *lines = inflater.decompress(stored.state, _LARGEST).split(b"\n")
    if stored.topic != _TOPIC or not inflater.eof or int(place) != stored.originator_version:
        raise ValueError("not this snapshot, or not all of it")
    parts = {}
    for line in lines:
        name, shape, data = line.split(b" ", 2)
        if shape != _codec(name.decode()).shape:
            raise ValueError("the state had another shape")
        parts[name.decode()] = data
    return parts


class _Codec(NamedTuple):
    reader: SchemaValidator
    writer: SchemaSerializer
    shape: bytes


@cache
def _codec(name: str) -> _Codec:
    cls = {"campaign": Campaign, "books": LedgerState}.get(name) or type(load_game(name).part.empty)
    schema, shape = schema_of(cls), sha256(_shape(cls).encode()).hexdigest()[:12].encode()
    return _Codec(SchemaValidator(schema), SchemaSerializer(schema), shape)


@cache
def _shape(annotation: Any) -> str:
    """Tuples are stored by position, so a snapshot is good only for the same fields in order."""
    if (fields := fields_of(annotation)) is None:
        return "".join(map(_shape, get_args(annotation)))
    return "({})".format(",".join(name + _shape(each) for name, each in fields.items()))
