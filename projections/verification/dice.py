"""Check 2: every slot in order, every seed in its table, every face from its seed."""

from campaign_ledger.domain.beacon.draws import MARKS, Draw
from campaign_ledger.domain.beacon.moves import SPARE_SLOTS, Called
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import DiceTable, LedgerState
from campaign_ledger.domain.engine.rolls import Committed, Rolled, Salted
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.seeds import faces_of, root_from_nodes, slot_leaf
from campaign_ledger.projections.source import Source
from campaign_ledger.projections.verification.draws import DrawCheck
from campaign_ledger.projections.verification.findings import Failure, Findings


class DiceCheck:
    def __init__(self, source: Source, findings: Findings) -> None:
        self._source = source
        self._findings = findings
        self._ledger_state = LedgerState()
        self._leaves: dict[int, bytes] = {}
        self._shown = (0, 0)
        """The first and last entry that shows a seed of this table."""
        self._needs_slot = False
        self._closed = 0
        """How many tables have been checked against their roots."""
        self._move: list[Entry] = []
        self._last: Entry | None = None
        self._draws: DrawCheck | None = None
        """From the first entry that has to do with the beacon, moves are checked whole."""

    def resume(self, ledger_state: LedgerState) -> None:
        """A ledger can tell whether any one seed is true. So a table's root is checked only
        once, with the entries among which it was committed to.
        """
        self._ledger_state, self._closed = ledger_state, len(ledger_state.tables)

    def entry(self, entry: Entry) -> None:
        if self._move and entry.move != self._move[0].move:
            self._end_move()
        if self._draws is None and type(entry.event) in MARKS:
            self._draws = DrawCheck()
            self._findings.beacon = self._draws.findings
        if self._draws:
            self._move.append(entry)
        else:
            self._check(entry, None)

    def _end_move(self) -> None:
        assert self._draws
        entries, self._move = self._move, []
        draw = self._draws.move(MoveEntries(entries[0].move, entries), self._last)
        for entry in entries:
            self._check(entry, draw)

    def _check(self, entry: Entry, draw: Draw | None) -> None:
        event, before, self._last = entry.event, self._last, entry
        if self._needs_slot and entry.slot is None:
            raise _early_table(entry.seq - 1)
        self._needs_slot = False
        if entry.slot is not None:
            self._check_slot(entry, entry.slot, draw)
        elif type(event) is Rolled:
            if event.source == "committed" or event.seed:
                raise Failure(entry.seq, "The committed roll #{seq} has no slot.")
            self._findings.on_gms_word.entered_rolls += 1
        elif type(event) is Committed:
            self._check_table(
                entry.seq, event, called=bool(before and type(before.event) is Called)
            )
        elif type(event) is Salted:
            tables = self._ledger_state.tables
            if not tables or tables[-1].number != event.table or tables[-1].words is not None:
                raise Failure(entry.seq, "Entry #{seq} salts a table that is old, or has a salt.")
        else:
            return
        self._ledger_state = entry.entered_in(self._ledger_state)

    def end(self) -> None:
        if self._move:
            self._end_move()
        if not self._ledger_state.tables:
            raise Failure(2, "The campaign commits to no dice.")
        if self._needs_slot:
            raise _early_table(self._ledger_state.tables[-1].entry)
        self._close_before(len(self._ledger_state.tables))

    def _check_table(self, seq: int, event: Committed, *, called: bool) -> None:
        tables = self._ledger_state.tables
        if event.table != len(tables) or event.size & event.size - 1:
            raise Failure(seq, "The dice table at #{seq} has a wrong number or size.")
        if tables:
            if tables[-1].end - self._ledger_state.next_slot >= (SPARE_SLOTS if called else 1):
                raise _early_table(seq)
            self._needs_slot = not called

    def _check_slot(self, entry: Entry, slot: int, draw: Draw | None) -> None:
        table, event, seq = self._ledger_state.table_of(slot), entry.event, entry.seq
        if slot != self._ledger_state.next_slot or table is None:
            raise Failure(
                seq,
                "Entry #{seq} takes slot {slot}, which is not the next committed slot.",
                slot=slot,
            )
        self._close_before(table.number)
        if draw and self._draws:
            self._draws.count_roll(draw, table.entry)
        if entry.sealed and not (entry.opening and entry.opening.revealed):
            self._findings.on_gms_word.sealed_rolls += 1
        if table.words is None:
            self._findings.on_gms_word.unsalted_rolls += 1
        if event is None:
            return
        if not isinstance(event, Rolled) or event.source != "committed" or not event.seed:
            raise Failure(seq, "Entry #{seq} takes a slot, but is no committed roll.")
        seed = bytes.fromhex(event.seed)
        if self._source.seed_is_true(slot, seed) is False:
            raise Failure(seq, "The seed of roll #{seq} is not the one committed to.")
        root, signature = bytes.fromhex(table.root), draw.signature if draw else None
        if faces_of(seed, root, table.words, slot, event.sides, signature) != event.faces:
            raise Failure(seq, "The faces of roll #{seq} are not its seed's.")
        if table.number < self._closed:
            self._findings.proved_rolls += 1
            return
        self._shown = (self._shown[0] if self._leaves else seq, seq)
        self._leaves[slot - table.first_slot] = slot_leaf(slot, seed)

    def _close_before(self, number: int) -> None:
        while self._closed < number:
            self._close(self._ledger_state.tables[self._closed])
            self._closed += 1

    def _close(self, table: DiceTable) -> None:
        leaves, self._leaves = self._leaves, {}
        if self._source.flaw:
            return
        nodes = self._source.table_nodes(table, leaves)
        root = None if nodes is None else root_from_nodes(table.size, leaves, nodes)
        if root != bytes.fromhex(table.root):
            # One root stands for all the seeds, so it cannot tell which of several is false.
            text = msg(
                "The seeds shown do not lead to the table committed at #{seq}.", seq=table.entry
            )
            raise Failure(None, text, self._shown if root and leaves else None)
        self._findings.proved_rolls += len(leaves)


def _early_table(seq: int) -> Failure:
    return Failure(seq, "The dice table at #{seq} was committed before it was needed.")
