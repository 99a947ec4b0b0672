"""Exi's sheets, fights and odds."""

from campaign_ledger.projections.exi.odds import odds
from campaign_ledger.projections.exi.projection import ExiProjection

__all__ = ["odds"]

PROJECTION = ExiProjection()
