"""Exi's sheets, fights and odds."""

from campaign_ledger.projections.exi.fights import ExiProjection
from campaign_ledger.projections.exi.odds import odds

__all__ = ["odds"]

PROJECTION = ExiProjection()
