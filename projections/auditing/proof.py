"""One roll's proof: its seed against its table, and its faces against its seed."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar, get_args

from campaign_ledger.domain.books import Books, DiceTable
from campaign_ledger.domain.campaign import Started
from campaign_ledger.domain.dice.events import Committed, Reused, Rolled, Salted
from campaign_ledger.domain.entries import Entry, check_form
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.proofs.merkle import range_root
from campaign_ledger.domain.proofs.seeds import faces_of, root_from_nodes, slot_leaf
from campaign_ledger.projections.view import View

E = TypeVar("E", bound=Event)

RollVerdict = Literal["proved", "proved-unsalted", "entered", "sealed", "failed"]
"""From the strongest to the weakest."""


class Salting(NamedTuple):
    entry: int
    words: str
    author: str


class Proof(NamedTuple):
    verdict: RollVerdict
    entry: int
    """Where the dice were thrown, which for a reused roll is an earlier entry."""
    slot: int | None = None
    table: DiceTable | None = None
    salt: Salting | None = None
    seed: str | None = None
    fault: Message | None = None


def weakest(verdicts: Iterable[RollVerdict]) -> RollVerdict | None:
    return max(verdicts, key=get_args(RollVerdict).index, default=None)


def of_kind(view: View, kind: type[E], after: int = 0) -> Iterator[tuple[Entry, E]]:
    """One type at a time, since only then does every database read by its index of types."""
    for entry in view.entries(after, [kind.kind]):
        if isinstance(entry.event, kind):
            yield entry, entry.event


class Prover:
    """A table is checked once, however many of its rolls are asked about."""

    def __init__(self, view: View) -> None:
        self._view = view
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
        signed = source.checkpoint()
        start = self._view.entry(1).event if source.size else None
        root = range_root(source.subtree, 0, source.size)
        if (
            signed
            and isinstance(start, Started)
            and signed[:3] == (start.origin, source.size, root)
            and signed.signed_by(start.key)
        ):
            return None
        return msg("This export is not what the GM signed. `campaign verify` says more.")

    @cached_property
    def books(self) -> Books:
        """Only the tables, without their salts."""
        books = Books()
        for entry, event in of_kind(self._view, Committed):
            books = event.enter(books, entry.seq)
        return books

    @cached_property
    def _salts(self) -> dict[int, list[Salting]]:
        found: dict[int, list[Salting]] = {}
        for entry, event in of_kind(self._view, Salted):
            found.setdefault(event.table, []).append(Salting(entry.seq, event.words, event.author))
        return found

    def _prove(self, entry: Entry) -> Proof:
        seq, event, slot = entry.seq, entry.event, entry.slot
        check_form(seq, entry.data, entry.opening)
        if isinstance(event, Reused):
            return self._prove_reused(seq, event)
        if isinstance(event, Rolled) and (event.source, event.seed, slot) == (
            "entered",
            None,
            None,
        ):
            return Proof("entered", seq)
        table = None if slot is None else self.books.table_of(slot)
        if slot is None or table is None or table.entry > seq:
            raise Damaged(seq, msg("Roll #{seq} has no slot in a table made before it.", seq=seq))
        salts = [each for each in self._salts.get(table.number, ()) if each.entry < seq]
        if len(salts) > 1 or (salts and salts[0].entry < table.entry):
            text = msg("The table of roll #{seq} has a salt too many, or too early.", seq=seq)
            raise Damaged(seq, text)
        salt = salts[0] if salts else None
        if event is None:
            return Proof("sealed", seq, slot, table, salt)
        if not isinstance(event, Rolled) or event.source != "committed" or not event.seed:
            raise Damaged(seq, msg("Entry #{seq} takes a slot, but is no committed roll.", seq=seq))
        seed, root = bytes.fromhex(event.seed), bytes.fromhex(table.root)
        if faces_of(seed, root, salt.words if salt else None, slot, event.sides) != event.faces:
            raise Damaged(seq, msg("The faces of roll #{seq} are not its seed's.", seq=seq))
        if not self._in_table(table, slot, seed):
            text = msg(
                "The seed of roll #{seq} does not lead to the table committed at #{entry}.",
                seq=seq,
                entry=table.entry,
            )
            raise Damaged(seq, text)
        return Proof("proved" if salt else "proved-unsalted", seq, slot, table, salt, event.seed)

    def _prove_reused(self, seq: int, reused: Reused) -> Proof:
        if 0 < reused.roll < seq:
            first = self._view.entry(reused.roll)
            if first.event is None:
                return Proof("sealed", first.seq) if first.slot is None else self._prove(first)
            thrown = first.event
            if isinstance(thrown, Rolled) and all(
                getattr(thrown, key) == getattr(reused, key) for key in ("sides", "faces", "source")
            ):
                return self._prove(first)
        text = msg("Roll #{seq} does not have the faces of #{entry}.", seq=seq, entry=reused.roll)
        raise Damaged(seq, text)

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
                    text = msg("Two rolls take slot {slot}.", slot=entry.slot)
                    raise Damaged(entry.seq, text)
                leaf = slot_leaf(entry.slot, bytes.fromhex(event.seed))
                leaves[entry.slot - table.first_slot] = leaf
            self._shown_seeds[table.entry] = leaves
        return self._shown_seeds[table.entry]
