"""The append-only store. `Ledger` is the way in."""

from campaign_ledger.storage.batch import Batch, Recorded
from campaign_ledger.storage.copying import Copied
from campaign_ledger.storage.ledger import Ledger
from campaign_ledger.storage.opening import Listed

__all__ = ["Batch", "Copied", "Ledger", "Listed", "Recorded"]
