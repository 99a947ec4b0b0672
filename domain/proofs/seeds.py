"""Committed dice: a table of secret seeds, and the faces that each seed must give."""

import hmac
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count, pairwise

from campaign_ledger.domain.proofs.merkle import Node, leaf_hash, node_hash, root_of

DEFAULT_TABLE_SIZE = 16_384


def seed_of(master: bytes, slot: int) -> bytes:
    return hmac.digest(master, b"ledger/v1/seed\0" + slot.to_bytes(8), "sha256")


def slot_leaf(slot: int, seed: bytes) -> bytes:
    return leaf_hash(b"ledger/v1/slot\0" + slot.to_bytes(8) + seed)


def table_leaves(master: bytes, slots: Iterable[int]) -> list[bytes]:
    return [slot_leaf(slot, seed_of(master, slot)) for slot in slots]


def table_root(master: bytes, first_slot: int, size: int) -> bytes:
    return root_of(table_leaves(master, range(first_slot, first_slot + size)))


def salt_of(words: str | None) -> bytes:
    return bytes(32) if words is None else sha256(words.encode()).digest()


def draw_salt(salt: bytes, signature: str) -> bytes:
    """It takes the place of the table's salt, for a roll that is drawn with the beacon."""
    return sha256(b"ledger/v1/draw\0" + salt + sha256(bytes.fromhex(signature)).digest()).digest()


def key_of(
    seed: bytes, root: bytes, words: str | None, slot: int, signature: str | None = None
) -> bytes:
    salt = salt_of(words)
    return roll_key(seed, root, draw_salt(salt, signature) if signature else salt, slot)


def roll_key(seed: bytes, root: bytes, salt: bytes, slot: int) -> bytes:
    return hmac.digest(seed, b"ledger/v1/roll\0" + root + salt + slot.to_bytes(8), "sha256")


def face_of(key: bytes, die: int, sides: int) -> int:
    """Draws past the last whole multiple of `sides` are thrown away, so no face is favoured."""
    share = 2**64 // sides
    for attempt in count():
        message = b"ledger/v1/die\0" + die.to_bytes(4) + attempt.to_bytes(4)
        draw = int.from_bytes(hmac.digest(key, message, "sha256")[:8])
        if draw < share * sides:
            break
    return draw // share + 1


def faces_of(
    seed: bytes,
    root: bytes,
    words: str | None,
    slot: int,
    sides: Sequence[int],
    signature: str | None = None,
) -> tuple[int, ...]:
    key = key_of(seed, root, words, slot, signature)
    return tuple(face_of(key, die, each) for die, each in enumerate(sides))


def unshown_subtrees(size: int, shown: Collection[int]) -> Iterator[tuple[int, int]]:
    """Level and index of a table's largest subtrees with no shown seed, from left to right.

    `shown` counts from the table's own first slot.
    """
    ordered = sorted(shown)
    pending = [(size.bit_length() - 1, 0)]
    while pending:
        level, index = pending.pop()
        inside = bisect_left(ordered, index + 1 << level) - bisect_left(ordered, index << level)
        if inside == 0:
            yield level, index
        elif inside < 1 << level:
            pending += [(level - 1, 2 * index + 1), (level - 1, 2 * index)]


def table_nodes(master: bytes, first_slot: int, size: int, shown: Collection[int]) -> list[Node]:
    """What a reader needs, beside the shown seeds, to reach the table's root."""
    return [
        Node(level, index, table_root(master, first_slot + (index << level), 1 << level))
        for level, index in unshown_subtrees(size, shown)
    ]


def root_from_nodes(size: int, leaves: Mapping[int, bytes], nodes: Sequence[Node]) -> bytes | None:
    """The root that shown leaves and nodes give; None unless they are exactly the right nodes."""
    levels = _levels(size, leaves, nodes)
    return levels[-1][0] if levels else None


def nodes_from_known(
    size: int, leaves: Mapping[int, bytes], nodes: Sequence[Node], shown: Collection[int]
) -> list[Node] | None:
    """The nodes for showing only some of the known `leaves`, worked out without the master."""
    levels = _levels(size, leaves, nodes)
    if not levels or any(place not in leaves for place in shown):
        return None
    return [Node(level, i, levels[level][i]) for level, i in unshown_subtrees(size, shown)]


def _levels(
    size: int, leaves: Mapping[int, bytes], nodes: Sequence[Node]
) -> list[dict[int, bytes]]:
    if sorted(node[:2] for node in nodes) != sorted(unshown_subtrees(size, leaves)):
        return []
    levels: list[dict[int, bytes]] = [dict(leaves), *({} for _ in range(size.bit_length() - 1))]
    for node in nodes:
        levels[node.level][node.position] = node.hash
    for row, above in pairwise(levels):
        above.update({i >> 1: node_hash(row[i], row[i + 1]) for i in row if not i & 1})
    return levels
