"""The append-only store. `Ledger` is the way in."""

from campaign_ledger.storage.batch import Batch, Recorded
from campaign_ledger.storage.ledger import Ledger

__all__ = ["Batch", "Ledger", "Recorded"]
