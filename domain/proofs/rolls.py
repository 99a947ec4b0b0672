"""One roll's proof: its faces against its seed, and its seed against its table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from campaign_ledger.domain.beacon.draws import Draw
from campaign_ledger.domain.beacon.verdicts import Judged, Witness, judge
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import DiceTable, LedgerState
from campaign_ledger.domain.engine.rolls import Rolled
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import Message
from campaign_ledger.domain.proofs.seeds import faces_of

RollVerdict = Literal["proved", "proved-unsalted", "entered", "sealed", "failed"]
"""From the strongest to the weakest."""


class Salting(NamedTuple):
    entry: int
    table: int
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
    draw: Draw | None = None

    def beacon(self, witness: Witness, *, reused: bool = False) -> Judged | None:
        if self.draw is None or self.table is None or self.fault:
            return None
        return judge(self.draw, self.entry, self.table.entry, witness, reused=reused)

    def data(self) -> dict[str, object]:
        table, salt = self.table, self.salt
        return {
            "rolled_at": self.entry,
            "slot": self.slot,
            "seed": self.seed,
            "table": table and {"table": table.number, "seq": table.entry, "root": table.root},
            "salt": salt and {"seq": salt.entry, "words": salt.words, "from": salt.author},
        }


def weakest(verdicts: Iterable[RollVerdict]) -> RollVerdict | None:
    return max(verdicts, key=get_args(RollVerdict).index, default=None)


def prove_roll(
    entry: Entry,
    ledger_state: LedgerState,
    salts: Sequence[Salting],
    in_table: Callable[[DiceTable, int, bytes], bool],
    draw: Draw | None = None,
) -> Proof:
    """Raises `Damaged` where the proof fails. `in_table` is given a slot and its seed."""
    seq, event, slot = entry.seq, entry.event, entry.slot
    if isinstance(event, Rolled) and (event.source, event.seed, slot) == ("entered", None, None):
        return Proof("entered", seq)
    table = None if slot is None else ledger_state.table_of(slot)
    if slot is None or table is None or table.entry > seq:
        raise Damaged(seq, "Roll #{seq} has no slot in a table made before it.")
    salts = [each for each in salts if each.table == table.number and each.entry < seq]
    if len(salts) > 1 or (salts and salts[0].entry < table.entry):
        raise Damaged(seq, "The table of roll #{seq} has a salt too many, or too early.")
    salt = salts[0] if salts else None
    if event is None:
        return Proof("sealed", seq, slot, table, salt, draw=draw)
    if not isinstance(event, Rolled) or event.source != "committed" or not event.seed:
        raise Damaged(seq, "Entry #{seq} takes a slot, but is no committed roll.")
    seed, root = bytes.fromhex(event.seed), bytes.fromhex(table.root)
    words, signature = salt.words if salt else None, draw.signature if draw else None
    if faces_of(seed, root, words, slot, event.sides, signature) != event.faces:
        raise Damaged(seq, "The faces of roll #{seq} are not its seed's.")
    if not in_table(table, slot, seed):
        raise Damaged(
            seq,
            "The seed of roll #{seq} does not lead to the table committed at #{entry}.",
            entry=table.entry,
        )
    verdict: RollVerdict = "proved" if salt else "proved-unsalted"
    return Proof(verdict, seq, slot, table, salt, event.seed, draw=draw)
