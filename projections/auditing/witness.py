"""Holding the checkpoints that a player kept against a history."""

from campaign_ledger.domain.beacon.verdicts import Witness
from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.proofs.merkle import range_root
from campaign_ledger.domain.proofs.testimony import Testimony
from campaign_ledger.projections.view import View


def witness_of(view: View, testimony: Testimony) -> Witness:
    """Raises `Damaged` for one that it contradicts. One that is newer than it says nothing."""
    start, source = view.entry(1).event, view.source
    sizes = []
    for each in testimony.kept:
        if not isinstance(start, Started) or not each.signed_by(start.key):
            raise Damaged(1, "The checkpoint that you kept is of another campaign, or another key.")
        if each.size <= source.size:
            if range_root(source.subtree, 0, each.size) != each.root:
                text = msg(
                    "The GM signed two different histories up to #{seq}: yours, and this one.",
                    seq=each.size,
                )
                raise Damaged(1, text)
            sizes.append(each.size)
    return Witness(sizes, testimony.seen, testimony.chain)
