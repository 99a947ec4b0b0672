"""A campaign's own row: its keys, and the size and root that its last move left."""

from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, ScalarSelect, bindparam, func, null, select

from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.proofs.merkle import Frontier
from campaign_ledger.storage.databases.schema import campaigns, entries


class Head(NamedTuple):
    """A campaign's row. It holds the secrets, which must never reach any output."""

    id: str
    name: str
    origin: str
    master: bytes
    signing_key: bytes
    size: int
    frontier: bytes

    def __repr__(self) -> str:
        return f"Head({self.name!r}, {self.size})"

    def tree(self) -> Frontier:
        peaks = [self.frontier[i : i + 32] for i in range(0, len(self.frontier), 32)]
        return Frontier(self.size, peaks)

    def checksum(self) -> bytes:
        return sha256(self.master + self.signing_key + self.origin.encode()).digest()


class Extent(NamedTuple):
    """From one statement, so that they agree while others write."""

    size: int
    last: int
    """The last entry that is there."""
    checksum: bytes


_THIS = campaigns.c.id == bindparam("campaign")
_LAST = select(func.max(entries.c.seq)).where(entries.c.campaign == bindparam("campaign"))
_EXTENT = select(campaigns.c.size, _LAST.scalar_subquery(), campaigns.c.checksum).where(_THIS)
_HEAD = _EXTENT.add_columns(*(campaigns.c[name] for name in Head._fields))


class HeadRow(NamedTuple):
    head: Head
    extent: Extent | None
    """None unless it is in order. For a writer that had to wait, it is out of date."""
    answer: Any


def read_head(
    connection: Connection,
    campaign: str,
    question: ScalarSelect[Any] | None = None,
    *,
    lock: bool = False,
    **values: object,
) -> HeadRow:
    """A `question`, with its `values`, is answered in the same round trip."""
    query = _head_with(question, lock)
    row = connection.execute(query, {"campaign": campaign, **values}).first()
    if row is None or list(map(type, row[3:-1])) != list(Head.__annotations__.values()):
        raise damaged_keys()
    head, extent = Head(*row[3:-1]), Extent(*row[:3])
    if len(head.master) != 32 or len(head.signing_key) != 32:
        raise damaged_keys()
    return HeadRow(head, extent if extent.size == extent.last else None, row[-1])


@cache
def _head_with(question: ScalarSelect[Any] | None, lock: bool) -> Executable:
    query = _HEAD.add_columns(null() if question is None else question)
    return query.with_for_update(of=campaigns) if lock else query


def read_extent(connection: Connection, campaign: str) -> Extent:
    size, last, checksum = connection.execute(_EXTENT, {"campaign": campaign}).one()
    return Extent(size, last if type(last) is int else 0, checksum)


def damaged_keys() -> Damaged:
    return Damaged(1, "The ledger's keys are damaged. Restore it from a copy.")
