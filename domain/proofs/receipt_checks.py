"""Checking a receipt, with no ledger and no secret."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from campaign_ledger.domain.beacon.verdicts import Judged, Witness
from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.chain import Chain
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import DiceTable, LedgerState
from campaign_ledger.domain.engine.rolls import Committed, Rolled, Salted
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.domain.proofs.merkle import root_from_path
from campaign_ledger.domain.proofs.pasted_notes import exact_note, kept_checkpoints
from campaign_ledger.domain.proofs.pasted_receipts import find_receipt
from campaign_ledger.domain.proofs.receipt_entries import draw_in, included
from campaign_ledger.domain.proofs.receipts import Receipt, read_path
from campaign_ledger.domain.proofs.rolls import Proof, RollVerdict, Salting, prove_roll
from campaign_ledger.domain.proofs.seeds import slot_leaf
from campaign_ledger.domain.proofs.testimony import Testimony

Kept = Literal["none", "same-key", "same-history"]
"""How far the checkpoints that a player kept bear the receipt out."""


class Shown(NamedTuple):
    """What a receipt that holds shows."""

    start: Started
    checkpoint: Checkpoint
    roll: Rolled | None
    """None where it is sealed."""
    proof: Proof
    kept: Kept
    beacon: Judged | None = None


class ReceiptCheck(NamedTuple):
    shown: Shown | None
    fault: Message | None = None

    @property
    def verdict(self) -> RollVerdict:
        return self.shown.proof.verdict if self.shown else "failed"

    def data(self) -> dict[str, object]:
        """As `--json` prints it. Nothing of a failed receipt is passed on."""
        shown = self.shown
        roll = shown.roll if shown else None
        return {
            "verdict": self.verdict,
            "beacon": shown and shown.beacon and shown.beacon.data(),
            "problem": self.fault and str(self.fault),
            "seq": shown and shown.proof.entry,
            "purpose": roll and roll.purpose,
            "sides": list(roll.sides) if roll else [],
            "faces": list(roll.faces) if roll else [],
            "source": shown and (roll.source if roll else "committed"),
            "proof": shown and shown.proof.data(),
            "origin": shown and shown.start.origin,
            "key": shown and shown.start.key,
            "entries": shown and shown.checkpoint.size,
            "kept": shown and shown.kept,
        }


def check_receipt(
    pasted: str,
    checkpoints: Iterable[str] = (),
    *,
    seen: float | None = None,
    chain: Chain | None = None,
) -> ReceiptCheck:
    """`pasted` holds a receipt, and each of `checkpoints` at least one checkpoint.

    `seen` and `chain` are for a drawn roll, as in `Testimony`.
    """
    receipt, kept = find_receipt(pasted), kept_checkpoints(checkpoints)
    try:
        return ReceiptCheck(_shown(receipt, Testimony(kept, seen, chain)))
    except Damaged as error:
        return ReceiptCheck(None, error.message)


def _shown(receipt: Receipt, testimony: Testimony) -> Shown:
    checkpoint = exact_note(receipt.checkpoint)
    if checkpoint is None:
        raise Damaged(1, "The receipt's checkpoint is garbled.")
    first = included(receipt.start, checkpoint)
    start = first.event
    if first.seq != 1 or not isinstance(start, Started) or not checkpoint.signed_by(start.key):
        raise Damaged(1, "The receipt's checkpoint is not signed with its campaign's key.")
    entry = included(receipt.roll, checkpoint)
    if entry.slot is None and not isinstance(entry.event, Rolled):
        raise Damaged(entry.seq, "Entry #{seq} is not a roll.")
    ledger_state = _tables([included(each, checkpoint) for each in receipt.tables])
    salts = [_salting(included(receipt.salt, checkpoint))] if receipt.salt else []

    def in_table(table: DiceTable, slot: int, seed: bytes) -> bool:
        leaf, path = slot_leaf(slot, seed), read_path(receipt.seed_path)
        root = root_from_path(leaf, slot - table.first_slot, table.size, path)
        return root == bytes.fromhex(table.root)

    draw, roots = draw_in(receipt.draw, entry, checkpoint) if receipt.draw else (None, {})
    proof = prove_roll(entry, ledger_state, salts, in_table, draw)
    if (
        proof.table != (ledger_state.tables[-1] if ledger_state.tables else None)
        or bool(salts) != bool(proof.salt)
        or (receipt.seed_path and not proof.seed)
    ):
        raise Damaged(entry.seq, "The receipt holds a table, salt or path of another roll.")
    roll = entry.event if isinstance(entry.event, Rolled) else None
    kept = _compare({**roots, checkpoint.size: checkpoint.root}, checkpoint, start, testimony.kept)
    sizes = [each.size for each in testimony.kept if each.size in roots]
    beacon = proof.beacon(Witness(sizes, testimony.seen, testimony.chain))
    return Shown(start, checkpoint, roll, proof, kept, beacon)


def _tables(entries: Sequence[Entry]) -> LedgerState:
    ledger_state, last = LedgerState(), 0
    for number, entry in enumerate(entries):
        seq, event = entry.seq, entry.event
        if (
            not isinstance(event, Committed)
            or entry.sealed
            or event.table != number
            or event.size & event.size - 1
            or seq < last
        ):
            raise Damaged(seq, "Entry #{seq} is not dice table {table}.", table=number)
        ledger_state, last = event.enter(ledger_state, seq), seq
    return ledger_state


def _salting(entry: Entry) -> Salting:
    event = entry.event
    if not isinstance(event, Salted) or entry.sealed:
        raise Damaged(entry.seq, "Entry #{seq} is not a salt.")
    return Salting(entry.seq, event.table, event.words, event.author)


def _compare(
    roots: Mapping[int, bytes], own: Checkpoint, start: Started, kept: Sequence[Checkpoint]
) -> Kept:
    """A checkpoint of a size that `roots` lacks can vouch only for the key."""
    for each in kept:
        if not each.signed_by(start.key):
            raise Damaged(1, "The checkpoint that you kept is of another campaign, or another key.")
        if roots.get(each.size, each.root) != each.root:
            text = msg(
                "The GM signed two different histories up to #{seq}: yours, and the receipt's.",
                seq=each.size,
            )
            raise Damaged(1, text)
    if any(each.size == own.size for each in kept):
        return "same-history"
    return "same-key" if kept else "none"
