"""The append-only store. `Ledger` is the way in."""

from campaign_ledger.projections.ledgers import Copied, Listed
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.storage.batch import Batch
from campaign_ledger.storage.ledger import Ledger

__all__ = ["Batch", "Copied", "Ledger", "Listed", "Recorded"]
