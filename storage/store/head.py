"""A campaign's own row: its keys, and the size and root that its last move left."""

from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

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


_THIS = campaigns.c.id == bindparam("campaign")
_HEAD = select(*(campaigns.c[name] for name in Head._fields)).where(_THIS)
_LOCKED_HEAD = _HEAD.with_for_update()
_LAST = select(func.max(entries.c.seq)).where(entries.c.campaign == bindparam("campaign"))
_EXTENT = select(campaigns.c.size, _LAST.scalar_subquery(), campaigns.c.checksum).where(_THIS)


def read_head(connection: Connection, campaign: str, *, lock: bool = False) -> Head:
    row = connection.execute(_LOCKED_HEAD if lock else _HEAD, {"campaign": campaign}).first()
    if row is None or list(map(type, row)) != list(Head.__annotations__.values()):
        raise damaged_keys()
    head = Head(*row)
    if len(head.master) != 32 or len(head.signing_key) != 32:
        raise damaged_keys()
    return head


def read_extent(connection: Connection, campaign: str) -> tuple[int, int, bytes]:
    """Size, last entry and checksum: in one statement, so that they agree while others write."""
    size, last, checksum = connection.execute(_EXTENT, {"campaign": campaign}).one()
    return size, last if type(last) is int else 0, checksum


def damaged_keys() -> Damaged:
    return Damaged(1, "The ledger's keys are damaged. Restore it from a copy.")
