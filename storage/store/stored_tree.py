"""The entries' tree as it is stored: each entry's leaf, and the higher nodes."""

from collections.abc import Mapping
from functools import lru_cache

from sqlalchemy import Executable, bindparam, select, union_all

from campaign_ledger.domain.proofs.merkle import root_of
from campaign_ledger.projections.source import LOWEST_STORED_LEVEL
from campaign_ledger.storage.databases import schema
from campaign_ledger.storage.store.recorder import Connect

_NODE = select(schema.nodes.c.hash).where(
    *(schema.nodes.c[name] == bindparam(name) for name in ("campaign", "level", "position"))
)
_LEAVES = (
    select(schema.entries.c.leaf)
    .where(schema.entries.c.campaign == bindparam("campaign"))
    .where(schema.entries.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(schema.entries.c.seq)
)


@lru_cache(maxsize=256)
def _nodes_and_leaves(levels: tuple[int, ...]) -> Executable:
    """Each hash beside a number that orders them: the highest node first, the last leaf last."""
    node = schema.nodes.c
    own = select(-node.level, node.hash).where(node.campaign == bindparam("campaign"))
    nodes = (own.where(node.level == n, node.position == bindparam(f"at{n}")) for n in levels)
    leaves = _LEAVES.with_only_columns(schema.entries.c.seq, schema.entries.c.leaf)
    return union_all(leaves.order_by(None), *nodes)


_root_of_latest = lru_cache(maxsize=64)(root_of)
"""From one move to the next, most of the latest leaves are the same."""


class StoredTree:
    """A hash that is missing or damaged is left out, so whatever is made from it is wrong."""

    def __init__(self, connect: Connect, campaign: str) -> None:
        self._connect = connect
        self._campaign = campaign

    def subtree(self, level: int, position: int) -> bytes:
        if level >= LOWEST_STORED_LEVEL:
            query, place = _NODE, {"level": level, "position": position}
        else:
            query = _LEAVES
            place = {"first": (position << level) + 1, "last": position + 1 << level}
        with self._connect() as connection:
            hashes = connection.scalars(query, {"campaign": self._campaign, **place})
            return root_of([each for each in hashes if type(each) is bytes])

    def nodes(self, level: int, positions: range) -> Mapping[int, bytes]:
        node = schema.nodes.c
        query = select(node.position, node.hash).where(
            node.campaign == self._campaign,
            node.level == level,
            node.position.between(positions[0], positions[-1]),
        )
        with self._connect() as connection:
            return {row.position: row.hash for row in connection.execute(query).all()}

    def peaks(self, size: int) -> list[bytes]:
        """As a `Frontier` of that size has them. It takes one query, since every move asks."""
        values = {"campaign": self._campaign}
        levels = [level for level in reversed(range(size.bit_length())) if size >> level & 1]
        high = tuple(level for level in levels if level >= LOWEST_STORED_LEVEL)
        span = {"first": (size >> LOWEST_STORED_LEVEL << LOWEST_STORED_LEVEL) + 1, "last": size}
        positions = {f"at{level}": (size >> level) - 1 for level in high}
        with self._connect() as connection:
            rows = connection.execute(_nodes_and_leaves(high), values | span | positions).all()
        found = sorted((place, each) for place, each in rows if type(each) is bytes)
        peaks = [each for place, each in found if place < 0]
        leaves = [each for place, each in found if place > 0]
        for level in levels[len(high) :]:
            peaks.append(_root_of_latest(tuple(leaves[: 1 << level])))
            del leaves[: 1 << level]
        return peaks
