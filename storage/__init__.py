"""The append-only store. `Ledger` is the way in."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from campaign_ledger.projections.ledgers import Copied, Listed
    from campaign_ledger.projections.recorded import Recorded
    from campaign_ledger.storage.batch import Batch
    from campaign_ledger.storage.ledger import Ledger

__all__ = ["Batch", "Copied", "Ledger", "Listed", "Recorded"]

_HOMES = {
    "Batch": "storage.batch",
    "Copied": "projections.ledgers",
    "Ledger": "storage.ledger",
    "Listed": "projections.ledgers",
    "Recorded": "projections.recorded",
}


def __getattr__(name: str) -> object:
    """On first use, so that `campaign_language` can be imported without SQLAlchemy."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"campaign_ledger.{_HOMES[name]}"), name)
