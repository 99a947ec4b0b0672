"""A receipt's entries. Nothing in one is believed, or even read, until the checkpoint vouches."""

from collections.abc import Sequence
from itertools import groupby

from campaign_ledger.domain.beacon.draws import Draw, Draws, require_signature
from campaign_ledger.domain.beacon.moves import Called, named_chain
from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.domain.engine.chain import QUICKNET, Chain
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry, read_entry
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.engine.turns import Bypassed, Drawn, Turn
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.proofs.checkpoints import Checkpoint
from campaign_ledger.domain.proofs.merkle import frontier_before, leaf_hash, root_from_path
from campaign_ledger.domain.proofs.receipts import DrawProof, Included, read_path


def included(given: Included, checkpoint: Checkpoint) -> Entry:
    seq, data = given.entry.get("seq"), canonical(given.entry)
    if type(seq) is not int:
        raise Damaged(1, "An entry of the receipt has no number.")
    root = root_from_path(leaf_hash(data), seq - 1, checkpoint.size, read_path(given.path))
    if root != checkpoint.root:
        raise Damaged(seq, "Entry #{seq} is not the one that the GM signed.")
    return _read(seq, given)


def draw_in(given: DrawProof, roll: Entry, checkpoint: Checkpoint) -> tuple[Draw, dict[int, bytes]]:
    """With the history's root at each size for which the receipt shows it."""
    chain = given.chain.chain() if given.chain else QUICKNET
    if not given.run:
        return _from_marks(
            [included(each, checkpoint) for each in given.marks or ()], roll, chain
        ), {}
    entries, roots = _run(given.run, checkpoint)
    if given.marks is not None or not isinstance(entries[0].event, Called):
        raise _another_draw(roll)
    draws, draw = Draws(Beacon(wait=1, chain=chain)), None
    for number, its in groupby(entries, lambda each: each.move):
        draw = draws.move(MoveEntries(number, list(its)))
    if draw is None or entries[-1].move != roll.move or entries[-1].seq < roll.seq:
        raise _another_draw(roll)
    return draw, roots


def _run(run: Sequence[Included], checkpoint: Checkpoint) -> tuple[list[Entry], dict[int, bytes]]:
    """The first's path gives the tree before the run. The last's shows where it must arrive."""
    first, last = (included(each, checkpoint).seq for each in (run[0], run[-1]))
    tree, goal = (
        frontier_before(seq - 1, checkpoint.size, read_path(each.path))
        for seq, each in ((first, run[0]), (last, run[-1]))
    )
    roots = {}
    for each in run[:-1]:
        tree.add(leaf_hash(canonical(each.entry)))
        roots[tree.size] = tree.root()
    if (tree.size, tree.peaks) != (goal.size, goal.peaks) or any(each.path for each in run[1:-1]):
        raise Damaged(first, "The entries from #{seq} on are not those that the GM signed.")
    return [_read(seq, each) for seq, each in enumerate(run, first)], roots


def _from_marks(marks: Sequence[Entry], roll: Entry, chain: Chain) -> Draw:
    turns = [each.event for each in marks if isinstance(each.event, Turn) and not each.sealed]
    if not 1 <= len(turns) == len(marks) <= 2 or marks[-1].move != roll.move:
        raise _another_draw(roll)
    first, own = turns[0], turns[-1]
    if {(each.round, each.chain) for each in turns} != {(own.round, named_chain(chain))}:
        raise _another_draw(roll)
    signature = drawn = None
    if isinstance(first, Drawn) and not isinstance(own, Bypassed) and marks[0].move <= roll.move:
        require_signature(chain, first, marks[0].seq)
        signature, drawn = first.signature, marks[0].seq
    elif not isinstance(own, Bypassed):
        raise _another_draw(roll)
    start, turn = marks[0].move, marks[-1].seq
    return Draw(
        chain, own.round, own.call, own.call, start, turn, signature, drawn, (0, "long-draw")
    )


def _read(seq: int, given: Included) -> Entry:
    opening = given.opening.opening() if given.opening else None
    return read_entry(seq, canonical(given.entry), opening, strict=True)


def _another_draw(roll: Entry) -> Damaged:
    return Damaged(roll.seq, "The receipt's draw is not that of roll #{seq}.")
