"""The page of `audit`."""

from campaign_ledger.wording.audit.proofs import verdict_line
from campaign_ledger.wording.audit.trail import audit_page

__all__ = ["audit_page", "verdict_line"]
