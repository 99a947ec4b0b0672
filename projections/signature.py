"""Whether an export's entries are those that the GM signed."""

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.proofs.merkle import range_root
from campaign_ledger.projections.source import Source


def signing_fault(export: Source, start: Event | None) -> Message | None:
    """`start` is the event of its first entry. `verify` checks more, and says where."""
    signed, root = export.checkpoint(), range_root(export.subtree, 0, export.size)
    if (
        signed
        and isinstance(start, Started)
        and signed[:3] == (start.origin, export.size, root)
        and signed.signed_by(start.key)
    ):
        return None
    return msg("This export is not what the GM signed. `campaign verify` says more.")
