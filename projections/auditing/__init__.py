"""All that bears on one roll or move, read without replaying the campaign."""

from campaign_ledger.projections.auditing.data import audit, trail_data
from campaign_ledger.projections.auditing.trail import Trail, audit_trail, with_known_sums

__all__ = ["Trail", "audit", "audit_trail", "trail_data", "with_known_sums"]
