"""Working out again what is derived from the entries: snapshots, tree nodes and reveal marks."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager

from campaign_ledger.domain.engine.corrections import Correction
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.merkle import Frontier, Node, leaf_hash
from campaign_ledger.projections.source import (
    LOWEST_STORED_LEVEL,
    REPORT_EVERY,
    Progress,
    Sight,
    Snapshot,
)
from campaign_ledger.projections.view import View, applied, by_move
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.snapshots import snapshot_is_due
from campaign_ledger.storage.store.store import Store


def checked_history(store: Store, progress: Progress | None) -> Iterator[Entry]:
    """Every entry, or `Damaged` with the last good one."""
    try:
        for entry in store.sound_entries():
            yield entry
            if progress and entry.seq % REPORT_EVERY == 0:
                progress(entry.seq, store.size)
    except Damaged as fault:
        raise store.reported(fault) from None


def due_snapshots(entries: Iterable[Entry], store: Callable[[], Store]) -> Iterator[Snapshot]:
    """Those that a writer would have taken. Save each in `store` before asking for the next."""
    campaign, ledger_state, last = Campaign(), LedgerState(), 0

    def saved(upto: int) -> Snapshot | None:
        return store().snapshot(min(upto, last))

    for move in by_move(entries):
        end, correction = move.entries[-1].seq, isinstance(move.move, Correction)
        if correction:
            _, campaign, ledger_state = View(store(), GM, end, snapshots=saved).state
        else:
            for entry in move.entries:
                ledger_state = entry.entered_in(ledger_state)
            campaign = applied(move, campaign)
        if snapshot_is_due(last, end, correction=correction):
            yield Snapshot(end, campaign, ledger_state)
            last = end


class _Indexes:
    def __init__(self) -> None:
        self.tree = Frontier()
        self.nodes: list[Node] = []
        self.reveals: list[tuple[tuple[int, ...], int]] = []

    def note(self, entry: Entry) -> Entry:
        self.nodes += self.tree.add(leaf_hash(entry.data), LOWEST_STORED_LEVEL)
        if isinstance(entry.event, Revealed):
            self.reveals.append((entry.event.entries, entry.seq))
        return entry


def rebuild(
    store: Store, locked: Callable[[], AbstractContextManager[Appender]], progress: Progress | None
) -> int:
    """It takes the lock only for moments, so play can go on. Returns the number of snapshots."""
    store.require_complete()
    indexes, last, count = _Indexes(), 0, 0
    entries = map(indexes.note, checked_history(store, progress))
    for snapshot in due_snapshots(entries, lambda: store):
        with locked() as appender:
            appender.drop_snapshots(last, snapshot.seq)
            appender.save_snapshot(snapshot)
        last, count = snapshot.seq, count + 1
    with locked() as appender:
        now = appender.store()
        for entry in now.entries(store.size, now.size, Sight(GM, now.size)):
            indexes.note(entry)
        require_same_root(now, b"".join(indexes.tree.peaks))
        appender.drop_snapshots(last)
        appender.drop_derived()
        appender.add_nodes(indexes.nodes)
        for revealed, since in indexes.reveals:
            appender.mark_revealed(revealed, since)
        appender.flush()
    return count


def require_same_root(store: Store, frontier: bytes) -> None:
    if frontier != store.head.frontier:
        why = msg("The entries do not lead to the root that was saved with the last move.")
        raise store.reported(Damaged(store.size, why))
