"""Snapshots: a cache of the GM's state. Readers pass over a bad one, and writers redo it."""

import zlib
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, get_args

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from pydantic import BaseModel, TypeAdapter

from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.projections.source import Snapshot

SNAPSHOT_EVERY = 500
"""Entries between two snapshots."""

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


class SnapshotMapper(Mapper[str]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        assert isinstance(domain_event, StreamSnapshot)
        campaign, seq, snapshot = domain_event
        assert snapshot
        return StoredEvent(campaign, seq, TOPIC, packed(snapshot))

    def to_domain_event(self, stored_event: StoredEvent) -> StreamSnapshot:
        seq = stored_event.originator_version
        snapshot = unpacked(stored_event.state, seq) if stored_event.topic == TOPIC else None
        return StreamSnapshot(str(stored_event.originator_id), seq, snapshot)


def packed(snapshot: Snapshot, label: str = "") -> bytes:
    """Compressed lines, one for each part of the state: its name, its shape's hash, its JSON."""
    lines = [
        b" ".join((name.encode(), _shape_hash(name), _adapter(name).dump_json(part)))
        for name, part in _parts(snapshot).items()
    ]
    return zlib.compress(b"\n".join([f"{snapshot.seq}{label}".encode(), *lines]), 1)


def unpacked(state: bytes, seq: int, label: str = "") -> Snapshot | None:
    try:
        found = _stored_parts(state, f"{seq}{label}")
        parts = {name: _adapter(name).validate_json(found[name]) for name in found}
        campaign, ledger_state = parts.pop("campaign"), parts.pop("books")
    except _UNUSABLE:
        return None
    return Snapshot(seq, campaign._replace(games=parts), ledger_state)


def holds(stored: StoredEvent, snapshot: Snapshot) -> bool:
    """Writing is quicker than reading, so only a part that is written otherwise is read."""
    try:
        found, parts = _stored_parts(stored.state, str(snapshot.seq)), _parts(snapshot)
        return (
            stored.topic == TOPIC
            and found.keys() == parts.keys()
            and all(
                _adapter(name).dump_json(part) == found[name]
                or _adapter(name).validate_json(found[name]) == part
                for name, part in parts.items()
            )
        )
    except _UNUSABLE:
        return False


def _parts(snapshot: Snapshot) -> dict[str, object]:
    _, campaign, ledger_state = snapshot
    return {"campaign": campaign._replace(games={}), "books": ledger_state, **campaign.games}


def _stored_parts(state: bytes, heading: str) -> dict[str, bytes]:
    inflater = zlib.decompressobj()
    first, *lines = inflater.decompress(state, _LARGEST).split(b"\n")
    if not inflater.eof or first != heading.encode():
        raise ValueError("not this snapshot, or not all of it")
    parts = {}
    for line in lines:
        name, shape, data = line.split(b" ", 2)
        if shape != _shape_hash(name.decode()):
            raise ValueError("the state had another shape")
        parts[name.decode()] = data
    return parts


def _type_of(part: str) -> type:
    return {"campaign": Campaign, "books": LedgerState}.get(part) or type(
        load_game(part).part.empty
    )


@cache
def _adapter(part: str) -> TypeAdapter[Any]:
    return TypeAdapter(_type_of(part))


@cache
def _shape_hash(part: str) -> bytes:
    return sha256(_shape(_type_of(part)).encode()).hexdigest()[:12].encode()


@cache
def _shape(annotation: Any) -> str:
    """Tuples are stored by position, so a snapshot is good only for the same fields in order."""
    if isinstance(annotation, type) and hasattr(annotation, "_fields"):
        fields = annotation.__annotations__
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {name: field.annotation for name, field in annotation.model_fields.items()}
    else:
        return "".join(map(_shape, get_args(annotation)))
    return "({})".format(",".join(name + _shape(each) for name, each in fields.items()))
