"""The application that every door goes through. `Seat` is the way in."""

from campaign_ledger.application.seat import Seat
from campaign_ledger.application.submissions import Fix

__all__ = ["Fix", "Seat"]
