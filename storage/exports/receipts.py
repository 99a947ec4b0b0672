"""Writing a receipt: one roll, and only what its proof needs."""

from collections.abc import Callable
from functools import cache
from itertools import islice

from campaign_ledger.domain.beacon.draws import Draw
from campaign_ledger.domain.beacon.moves import BeaconOn
from campaign_ledger.domain.engine.corrections import Revised
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.errors import LedgerError, Refused
from campaign_ledger.domain.proofs.merkle import inclusion_path
from campaign_ledger.domain.proofs.receipts import DrawProof, Included, Receipt, written_path
from campaign_ledger.domain.proofs.rolls import Proof
from campaign_ledger.projections.auditing import audit_trail
from campaign_ledger.projections.auditing.index import index_of
from campaign_ledger.projections.view import View
from campaign_ledger.storage.exports.writer import checkpoint_of

_LONGEST_RUN = 16_000
"""In bytes. A receipt is meant to be pasted."""


def receipt_of(view: View, seq: int) -> Receipt:
    """For a roll, or a move with one roll. Faces kept by a correction get their first throw's."""
    proof, checkpoint = _only_proof(view, seq), checkpoint_of(view)
    subtree = cache(view.source.subtree)

    def included(entry: Entry) -> Included:
        return Included.of(entry, inclusion_path(subtree, entry.seq - 1, view.size))

    last = proof.table.entry if proof.table else 0
    tables = [each for each in index_of(view).prover.ledger_state.tables if each.entry <= last]
    return Receipt(
        format="campaign-ledger-receipt/1",
        checkpoint=checkpoint.note(),
        start=included(view.entry(1)),
        tables=tuple(included(view.entry(each.entry)) for each in tables),
        salt=included(view.entry(proof.salt.entry)) if proof.salt else None,
        roll=included(view.entry(proof.entry)),
        seed_path=written_path(_seed_path(view, proof)),
        draw=_draw_proof(view, proof.entry, proof.draw, included) if proof.draw else None,
    )


def _draw_proof(
    view: View, roll: int, draw: Draw, included: Callable[[Entry], Included]
) -> DrawProof:
    finder, own = index_of(view).prover.draws, view.entry(roll)
    first, last = finder.first_call(draw).seq, max(roll, draw.turn)
    switch = finder.switch_before(first)
    chain = switch.event.chain if switch and isinstance(switch.event, BeaconOn) else None
    run = list(islice(view.entries(first - 1), min(last - first + 1, _LONGEST_RUN // 100)))
    if run[-1].seq < last or sum(len(each.data) for each in run) > _LONGEST_RUN:
        marks = map(view.entry, sorted({draw.drawn or draw.turn, draw.turn}))
        return DrawProof(chain=chain, marks=tuple(map(included, marks)))

    heads = {each.seq + 1 for each in run if isinstance(each.event, Revised)}
    heads |= {each.move for each in run}

    def shown(entry: Entry) -> Included:
        """A sealed entry is opened only if the proof needs it. It must also have been revealed,
        or be the call, the move or the dice of a roll that is secret itself.
        """
        head = entry.move == draw.call or entry.seq == own.move
        public = bool(entry.opening and entry.opening.public_at(view.size))
        needed = entry.seq in heads or entry.slot is not None or entry.seq < draw.start
        opened = (public and needed) or (own.secret and (head or entry.seq == roll))
        bare = Included.of(entry, [], opened=opened)
        ends = entry.seq in (first, last)
        return bare.model_copy(update={"path": included(entry).path}) if ends else bare

    return DrawProof(chain=chain, run=tuple(map(shown, run)))


def _only_proof(view: View, seq: int) -> Proof:
    trail = audit_trail(view, seq)
    if trail.fault:
        raise Refused("receipt", "No receipt can be made. {why}", why=trail.fault)
    if len(trail.rolls) > 1:
        rolls = [f"#{each.throw.entry.seq}" for each in trail.rolls]
        raise Refused(
            "receipt", "A receipt is for one roll. Choose from: {choices}.", choices=rolls
        )
    proof = trail.rolls[0].proof if trail.rolls else None
    if proof is None or (proof.verdict == "sealed" and proof.slot is None):
        raise Refused(
            "receipt",
            "No roll is seen at #{seq}. `campaign log --type dice.rolled` lists the rolls, and "
            "--as chooses who sees them.",
            seq=seq,
        )
    return proof


def _seed_path(view: View, proof: Proof) -> list[bytes]:
    """With one seed shown, the largest subtrees without it are its path."""
    if proof.table is None or proof.slot is None or proof.seed is None:
        return []
    nodes = view.source.table_nodes(proof.table, [proof.slot - proof.table.first_slot])
    if nodes is None:
        raise LedgerError("The export lacks the proof of its dice.")
    return [node.hash for node in sorted(nodes)]
