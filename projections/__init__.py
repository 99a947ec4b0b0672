"""Events in, plain data out. Each function reads a `View`, from `Ledger.view`."""

from campaign_ledger.projections.characters import roster, show, why
from campaign_ledger.projections.journal import log
from campaign_ledger.projections.situation import rulings, status
from campaign_ledger.projections.view import View

__all__ = ["View", "log", "roster", "rulings", "show", "status", "why"]
