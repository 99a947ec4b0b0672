"""Check 1: numbering, reveals, and the root against every checkpoint."""

from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.corrections import Revised
from campaign_ledger.domain.engine.entries import Entry, missing_opening
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.reuse import ReuseRaised
from campaign_ledger.domain.engine.rolls import Committed, Salted
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.proofs.checkpoints import Checkpoint, public_key_in
from campaign_ledger.domain.proofs.merkle import Frontier, leaf_hash, node_hash, range_root
from campaign_ledger.projections.source import LOWEST_STORED_LEVEL, Source
from campaign_ledger.projections.verification.findings import Failure, Findings

_NEVER_SEALED = {Started, Committed, Salted, Revealed, Revised, ReuseRaised}
# What is known of each entry. A positive number is the entry that is said to reveal it.
_PUBLIC, _UNOPENED, _SECRET, _REVEALED = 0, -1, -2, -3
_NODES_AT_ONCE = 256


class HistoryStretch(NamedTuple):
    """What the check of some entries leaves for the check of all."""

    peaks_before: Sequence[bytes]
    tree: Frontier
    known: Sequence[int]
    """For each entry, `_PUBLIC` or the like."""
    reveals: Sequence[tuple[int, int]]
    """Each entry before the stretch that it reveals, with the entry that does."""
    roots: Mapping[int, bytes]
    """At the sizes of kept checkpoints."""
    start: Started | None


class HistoryCheck:
    def __init__(
        self, source: Source, viewer: str, kept: Sequence[Checkpoint], findings: Findings
    ) -> None:
        self._source = source
        self._viewer = viewer
        self._kept = sorted(kept, key=lambda each: each.size)
        self._findings = findings
        self._roots: dict[int, bytes | None] = {each.size: None for each in kept}
        self._tree = Frontier()
        self._stored: dict[int, Mapping[int, bytes]] = {}
        """The next nodes of each level."""
        self._known = array("q", [_PUBLIC])
        self._last: Entry | None = None
        self._start: Started | None = None
        self._after = 0
        """The entries up to this one are another check's."""
        self._peaks_before: list[bytes] = []
        self._earlier_reveals: list[tuple[int, int]] = []

    def resume(self, after: int) -> None:
        """From stored hashes, which `join` compares with what the entries before them give."""
        levels = [n for n in reversed(range(after.bit_length())) if after >> n & 1]
        self._peaks_before = [self._source.subtree(n, (after >> n) - 1) for n in levels]
        self._after, self._tree = after, Frontier(after, self._peaks_before)

    def stretch(self) -> HistoryStretch:
        roots = {size: root for size, root in self._roots.items() if root}
        known, reveals = self._known[1:], self._earlier_reveals
        return HistoryStretch(self._peaks_before, self._tree, known, reveals, roots, self._start)

    def join(self, stretch: HistoryStretch) -> None:
        """Go on as if its entries had been checked here."""
        if stretch.peaks_before != self._tree.peaks:
            raise _changed(0, self._tree.size)
        for seq, by in stretch.reveals:
            self._reveal(seq, by, strict=True)
        self._known.extend(stretch.known)
        self._roots.update(stretch.roots)
        self._tree, self._start = stretch.tree, self._start or stretch.start

    def entry(self, entry: Entry) -> None:
        if isinstance(entry.fault, Damaged):
            raise entry.fault
        leaf = entry.leaf or leaf_hash(entry.data)
        for level, position, node in self._tree.add(leaf, LOWEST_STORED_LEVEL):
            if self._stored_node(level, position) != node:
                raise _changed(position << level, entry.seq)
        if entry.seq in self._roots:
            self._roots[entry.seq] = self._tree.root()
        if entry.fault is None:
            self._check_place(entry)
            self._check_secrecy(entry)
            self._last = entry
        else:
            self._known.append(_SECRET)
            self._last = None

    def end(self) -> None:
        size, flaw = self._tree.size, self._source.flaw
        if flaw:
            raise Failure(flaw.seq if isinstance(flaw, Damaged) else None, flaw.message)
        if size < max(self._findings.entries, 1):
            raise Failure(size + 1, "The entries from #{seq} on are missing.")
        agreed, whole = 0, self._source.size
        for checkpoint in self._kept:
            self._check_checkpoint(checkpoint, agreed)
            agreed = checkpoint.size
            self._findings.checkpoints += 1
            self._findings.on_gms_word.after_checkpoint = max(size - agreed, 0)
        if self._source.saved_root() not in (None, self._root_at(whole)):
            raise _changed(agreed, whole)
        own = self._source.checkpoint()
        if own is None or own.size < whole:
            raise Failure(own.size + 1 if own else None, "No checkpoint covers the last entries.")
        self._check_checkpoint(own, agreed)
        for seq, known in enumerate(self._known):
            if known > 0:
                raise Failure(seq, "Entry #{seq} is marked as revealed, but no entry reveals it.")

    def _stored_node(self, level: int, position: int) -> bytes | None:
        if position not in self._stored.get(level, ()):
            positions = range(position, position + _NODES_AT_ONCE)
            self._stored[level] = self._source.stored_nodes(level, positions)
        return self._stored[level].get(position)

    def _check_place(self, entry: Entry) -> None:
        event, last = entry.event, self._last
        if (type(event) is Started) != (entry.seq == 1):
            raise Failure(entry.seq, "Entry #1, and no other, must start the campaign.")
        if type(event) is Started:
            if public_key_in(event.key, event.origin) is None:
                raise Failure(1, "The campaign's key is not well formed.")
            self._start = event
        follows = last and (entry.move, entry.at) == (last.move, last.at)
        if entry.move != entry.seq and not follows and (last or entry.seq == self._after + 1):
            raise Failure(entry.seq, "Entry #{seq} does not have the number and time of its move.")

    def _check_secrecy(self, entry: Entry) -> None:
        event, opening = entry.event, entry.opening
        if opening:
            since = opening.revealed if opening.public_at(self._findings.entries) else None
            self._known.append(since or _SECRET)
            if type(event) in _NEVER_SEALED or (isinstance(event, Move) and not event.revisable):
                raise Failure(entry.seq, "Entry #{seq} may not be sealed.")
        else:
            self._known.append(_UNOPENED if entry.sealed else _PUBLIC)
            if entry.sealed and self._viewer == GM:
                raise missing_opening(entry.seq)
        if type(event) is Revealed:
            for seq in event.entries:
                if 0 < seq <= self._after:
                    self._earlier_reveals.append((seq, entry.seq))
                else:
                    self._reveal(seq, entry.seq, strict=self._last is not None)

    def _reveal(self, seq: int, by: int, *, strict: bool) -> None:
        known = self._known[seq - self._after] if 0 < seq < by else _PUBLIC
        if known == _PUBLIC:
            raise Failure(by, "Entry #{seq} reveals something that is not sealed.")
        if known not in (by, _REVEALED) and strict:
            raise missing_opening(seq)
        self._known[seq - self._after] = _REVEALED

    def _root_at(self, size: int) -> bytes | None:
        if size == self._tree.size:
            return self._tree.root()
        if self._tree.size < size <= self._source.size:
            return range_root(self._subtree, 0, size)
        return self._roots.get(size)

    def _subtree(self, level: int, position: int) -> bytes:
        """Past the entries that are checked, stored hashes lead on to the signed root."""
        if position << level < self._tree.size < position + 1 << level:
            return node_hash(*(self._subtree(level - 1, 2 * position + side) for side in (0, 1)))
        return self._source.subtree(level, position)

    def _check_checkpoint(self, checkpoint: Checkpoint, agreed: int) -> None:
        start, size, root = self._start, self._source.size, self._root_at(checkpoint.size)
        if start and checkpoint.origin != start.origin:
            raise Failure(
                None,
                "The checkpoint for {size} entries is another campaign's.",
                size=checkpoint.size,
            )
        if start and not checkpoint.signed_by(start.key):
            raise Failure(
                None,
                "The checkpoint for {size} entries is not signed with this campaign's key.",
                size=checkpoint.size,
            )
        if root is None:
            raise Failure(
                size + 1,
                "The GM signed {signed} entries, but only {size} are here.",
                signed=checkpoint.size,
                size=size,
            )
        if root != checkpoint.root:
            raise _changed(agreed, checkpoint.size)


def _changed(after: int, upto: int) -> Failure:
    first = after + 1 if after < upto else 1
    return Failure(
        None,
        "Something from #{first} to #{last} is not as it was when it was signed or saved.",
        (first, upto),
        first=first,
        last=upto,
    )
