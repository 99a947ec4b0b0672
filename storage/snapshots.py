"""Snapshots: a cache of the GM's state. Readers pass over a bad one, and writers redo it."""

import zlib
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, get_args

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from pydantic import BaseModel, TypeAdapter

from campaign_ledger.domain.books import Books
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.game import load_game
from campaign_ledger.domain.state import Campaign
from campaign_ledger.projections.source import Snapshot

SNAPSHOT_EVERY = 500
"""Entries between two snapshots."""

# A change in the state's shape is noticed by itself. Raise this when its meaning changes.
_TOPIC = "snapshot/1"
_LARGEST = 200_000_000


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
        seq, campaign, books = domain_event.snapshot
        parts = {"campaign": campaign._replace(games={}), "books": books, **campaign.games}
        lines = [
            b" ".join((name.encode(), _codec(name).shape, _codec(name).adapter.dump_json(part)))
            for name, part in parts.items()
        ]
        state = zlib.compress(b"\n".join([str(seq).encode(), *lines]), 1)
        return StoredEvent(domain_event.originator_id, seq, _TOPIC, state)

    def to_domain_event(self, stored_event: StoredEvent) -> StreamSnapshot:
        seq = stored_event.originator_version
        try:
            snapshot = _decode(seq, stored_event.state) if stored_event.topic == _TOPIC else None
        except (zlib.error, ValueError, KeyError, CampaignError):
            snapshot = None
        return StreamSnapshot(str(stored_event.originator_id), seq, snapshot)


def _decode(seq: int, state: bytes) -> Snapshot | None:
    inflater = zlib.decompressobj()
    place, *lines = inflater.decompress(state, _LARGEST).split(b"\n")
    if not inflater.eof or int(place) != seq:
        return None
    parts = {}
    for line in lines:
        name, shape, data = line.split(b" ", 2)
        codec = _codec(name.decode())
        if shape != codec.shape:
            return None
        parts[name.decode()] = codec.adapter.validate_json(data)
    campaign, books = parts.pop("campaign"), parts.pop("books")
    return Snapshot(seq, campaign._replace(games=parts), books)


class _Codec(NamedTuple):
    adapter: TypeAdapter[Any]
    shape: bytes


@cache
def _codec(name: str) -> _Codec:
    cls = {"campaign": Campaign, "books": Books}.get(name) or type(load_game(name).part.empty)
    return _Codec(TypeAdapter(cls), sha256(_shape(cls).encode()).hexdigest()[:12].encode())


def _shape(annotation: Any) -> str:
    """Tuples are stored by position, so a snapshot is good only for the same fields in order."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {name: field.annotation for name, field in annotation.model_fields.items()}
    elif isinstance(annotation, type) and hasattr(annotation, "_fields"):
        fields = annotation.__annotations__
    else:
        return "".join(map(_shape, get_args(annotation)))
    return "({})".format(",".join(name + _shape(each) for name, each in fields.items()))
