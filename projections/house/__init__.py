"""The house game as plain data."""

from campaign_ledger.projections.house.sheets import HouseProjection

__all__: list[str] = []

PROJECTION = HouseProjection()
