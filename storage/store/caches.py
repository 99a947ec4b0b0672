"""The states of viewers other than the GM, which readers save as they pass them, and notes.

They are rows of the snapshots' table under `CAMPAIGN/VIEWER`, where older programs never look.
"""

import zlib
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, bindparam, select

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.source import CachePlace, Snapshot
from campaign_ledger.storage.databases.inserts import insert_new
from campaign_ledger.storage.databases.schema import snapshots
from campaign_ledger.storage.store.head import Head
from campaign_ledger.storage.store.packed_states import packed, unpacked
from campaign_ledger.storage.store.recorder import Connect
from campaign_ledger.storage.store.snapshots import TOPIC

_COLUMN = snapshots.c
_OF_STREAM = _COLUMN.campaign == bindparam("stream")
_APART = "\n"
"""Between a viewer and the name of a note. No character's id holds it."""
_LARGEST_NOTE = 200_000_000


class StoredCaches:
    def __init__(self, connect: Connect, head: Head, write: Connect | None) -> None:
        self._connect = connect
        self._head = head
        self._write = write

    def rows(self) -> ColumnElement[bool]:
        return _COLUMN.campaign.startswith(self._stream(""), autoescape=True)

    def viewers(self) -> list[str]:
        with self._connect() as connection:
            streams = connection.scalars(select(_COLUMN.campaign).where(self.rows()).distinct())
            named = (str(each).partition("/")[2] for each in streams)
            return list(dict.fromkeys(each.partition(_APART)[0] for each in named))

    def places(self, viewer: str) -> list[CachePlace]:
        query = select(_COLUMN.seq, _COLUMN.topic).where(_OF_STREAM)
        with self._connect() as connection:
            rows = connection.execute(query, {"stream": self._stream(viewer)}).all()
        places = []
        for seq, as_of in rows:
            with suppress(ValueError, TypeError):
                if type(seq) is int and 0 < seq <= int(as_of) <= self._head.size:
                    places.append(CachePlace(seq, int(as_of)))
        return sorted(places)

    def get(self, viewer: str, place: CachePlace, *, on_demand: bool = False) -> Snapshot | None:
        query = select(_COLUMN.state).where(_OF_STREAM, _COLUMN.seq == place.seq)
        with self._connect() as connection:
            state = connection.scalar(query, {"stream": self._stream(viewer)})
        if type(state) is not bytes:
            return None
        return unpacked(state, place.seq, _label(viewer, place), on_demand=on_demand)

    def replace(
        self, viewer: str, kept: Collection[int], new: Mapping[CachePlace, Snapshot]
    ) -> None:
        stream = self._stream(viewer)
        rows = [
            {
                "campaign": stream,
                "seq": place.seq,
                "topic": str(place.as_of),
                "state": packed(state, _label(viewer, place)),
            }
            for place, state in new.items()
        ]
        self._put(stream, kept, rows)

    def note(self, viewer: str, name: str) -> bytes | None:
        stream = self._stream(viewer + _APART + name)
        with self._connect() as connection:
            stored = connection.scalar(select(_COLUMN.state).where(_OF_STREAM), {"stream": stream})
        inflater, label = zlib.decompressobj(), stream.encode()
        with suppress(zlib.error, TypeError):
            text = inflater.decompress(stored, _LARGEST_NOTE)
            if inflater.eof and text.startswith(label):
                return text[len(label) :]
        return None

    def keep_note(self, viewer: str, name: str, note: bytes) -> None:
        stream = self._stream(viewer + _APART + name)
        state = zlib.compress(stream.encode() + note, 1)
        self._put(stream, (), [{"campaign": stream, "seq": 0, "topic": name, "state": state}])

    def _put(
        self, stream: str, kept: Collection[int], rows: Sequence[Mapping[str, object]]
    ) -> None:
        if self._write is None:
            return
        # Whatever keeps a reader from writing, it has its answer.
        with suppress(LedgerError), self._write() as connection:
            others = snapshots.delete().where(_OF_STREAM, _COLUMN.seq.not_in(kept))
            connection.execute(others, {"stream": stream})
            insert_new(connection, snapshots, rows)

    def _stream(self, viewer: str) -> str:
        return f"{self._head.id}/{viewer}"


def _label(viewer: str, place: CachePlace) -> str:
    """So that a row whose key is damaged is not taken for another viewer's."""
    return f" {TOPIC} {place.as_of} {viewer!a}"
