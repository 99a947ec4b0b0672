"""Proving single rolls of a ledger or an export."""

from collections.abc import Iterator
from typing import TypeVar

from campaign_ledger.domain.engine.entries import Entry, read_entry
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.ledger_state import DiceTable, LedgerState
from campaign_ledger.domain.engine.reused_terms import has_faces_of
from campaign_ledger.domain.engine.rolls import Committed, Reused, Rolled, Salted
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import Message
from campaign_ledger.domain.proofs.rolls import Proof, Salting, prove_roll
from campaign_ledger.domain.proofs.seeds import root_from_nodes, slot_leaf
from campaign_ledger.projections.auditing.draws import DrawFinder
from campaign_ledger.projections.signature import signing_fault
from campaign_ledger.projections.view import View

E = TypeVar("E", bound=Event)


def of_kind(view: View, kind: type[E], after: int = 0) -> Iterator[tuple[Entry, E]]:
    """One type at a time, since only then does every database read by its index of types."""
    for entry in view.entries(after, [kind.kind]):
        if isinstance(entry.event, kind):
            yield entry, entry.event


class Prover:
    """A table is checked once, however many of its rolls are asked about."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.draws = DrawFinder(view)
        self._kept_tables: dict[int, bool] = {}
        self._shown_seeds: dict[int, dict[int, bytes]] = {}

    def prove(self, entry: Entry) -> Proof:
        try:
            proof = self._prove(entry)
        except Damaged as error:
            return Proof("failed", entry.seq, entry.slot, fault=error.message)
        if self.history_fault:
            return proof._replace(verdict="failed", fault=self.history_fault)
        return proof

    @cached_property
    def history_fault(self) -> Message | None:
        """Nothing in an export counts unless its entries are those that the GM signed."""
        source = self._view.source
        if source.flaw:
            return source.flaw.message
        if not source.is_export:
            return None
        return signing_fault(source, self._view.entry(1).event if source.size else None)

    @cached_property
    def ledger_state(self) -> LedgerState:
        """Only the tables, without their salts."""
        ledger_state = LedgerState()
        for entry, event in of_kind(self._view, Committed):
            ledger_state = event.enter(ledger_state, entry.seq)
        return ledger_state

    @cached_property
    def _salts(self) -> list[Salting]:
        return [
            Salting(entry.seq, event.table, event.words, event.author)
            for entry, event in of_kind(self._view, Salted)
        ]

    def _prove(self, entry: Entry) -> Proof:
        read_entry(entry.seq, entry.data, entry.opening, strict=True)
        if isinstance(entry.event, Reused):
            return self._prove_reused(entry.seq, entry.event)
        draw = self.draws.draw_of(entry)
        return prove_roll(entry, self.ledger_state, self._salts, self._in_table, draw)

    def _prove_reused(self, seq: int, reused: Reused) -> Proof:
        if 0 < reused.roll < seq:
            first = self._view.entry(reused.roll)
            if first.event is None:
                return Proof("sealed", first.seq) if first.slot is None else self._prove(first)
            thrown = first.event
            if (
                isinstance(thrown, Rolled)
                and thrown.source == reused.source
                and has_faces_of(reused, thrown)
            ):
                return self._prove(first)
        raise Damaged(seq, "Roll #{seq} does not have the faces of #{entry}.", entry=reused.roll)

    def _in_table(self, table: DiceTable, slot: int, seed: bytes) -> bool:
        """A ledger knows each true seed. In an export, only all shown seeds together tell."""
        known = self._view.source.seed_is_true(slot, seed)
        leaves = self._leaves(table) if known is None else {}
        if table.entry not in self._kept_tables:
            nodes = self._view.source.table_nodes(table, leaves)
            root = None if nodes is None else root_from_nodes(table.size, leaves, nodes)
            self._kept_tables[table.entry] = root == bytes.fromhex(table.root)
        if known is None:
            known = leaves.get(slot - table.first_slot) == slot_leaf(slot, seed)
        return known and self._kept_tables[table.entry]

    def _leaves(self, table: DiceTable) -> dict[int, bytes]:
        if table.entry not in self._shown_seeds:
            leaves: dict[int, bytes] = {}
            for entry, event in of_kind(self._view, Rolled, table.entry):
                if entry.slot is None or entry.slot < table.first_slot or not event.seed:
                    continue
                if entry.slot >= table.end:
                    break
                if entry.slot - table.first_slot in leaves:
                    raise Damaged(entry.seq, "Two rolls take slot {slot}.", slot=entry.slot)
                leaf = slot_leaf(entry.slot, bytes.fromhex(event.seed))
                leaves[entry.slot - table.first_slot] = leaf
            self._shown_seeds[table.entry] = leaves
        return self._shown_seeds[table.entry]
