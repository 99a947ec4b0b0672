"""A `Source` that keeps its entries in a list."""

from dataclasses import replace
from types import SimpleNamespace

from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.proofs.checkpoints import sign
from campaign_ledger.domain.proofs.merkle import leaf_hash, root_of
from campaign_ledger.domain.proofs.seeds import seed_of, table_nodes

ORIGIN, MASTER, SIGNING_KEY = f"campaign-ledger/{'0' * 32}", bytes(32), bytes(range(32))


class Memory:
    is_export = False
    flaw = None
    caches = SimpleNamespace(
        viewers=list,
        places=lambda viewer: [],
        **dict.fromkeys(("replace", "note", "keep_note"), lambda *_: None),
    )

    def __init__(self):
        self._entries = []

    @property
    def size(self):
        return len(self._entries)

    def add(self, entry):
        self._entries.append(entry)
        for seq in entry.event.entries if isinstance(entry.event, Revealed) else ():
            opened = self._entries[seq - 1]
            opened.opening = opened.opening._replace(revealed=opened.opening.revealed or entry.seq)

    def entries(self, after, upto, sight, kinds=None, read=None):
        for entry in self._entries[after:upto]:
            if entry.opening and not entry.opening.shown_to(*sight):
                entry = replace(entry, event=None, opening=None)
            if kinds is None or (entry.event and entry.event.kind in kinds):
                yield entry

    def checked_entries(self, sight, after):
        return self.entries(after, self.size, sight)

    def move_with_key(self, key):
        return None

    def snapshot(self, upto):
        return None

    def snapshot_places(self):
        return ()

    def saved_root(self):
        return root_of([leaf_hash(each.data) for each in self._entries])

    def checkpoint(self):
        return sign(ORIGIN, self.size, self.saved_root(), SIGNING_KEY)

    def subtree(self, level, position):
        entries = self._entries[position << level : position + 1 << level]
        return root_of([leaf_hash(each.data) for each in entries])

    def stored_nodes(self, level, positions):
        return {n: self.subtree(level, n) for n in positions if n + 1 << level <= self.size}

    def table_nodes(self, table, shown):
        return table_nodes(MASTER, table.first_slot, table.size, shown)

    def seed_is_true(self, slot, seed):
        return seed == seed_of(MASTER, slot)
