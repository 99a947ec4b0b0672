"""The page of `audit`."""

from campaign_ledger.cli.render.auditing.proofs import verdict_line
from campaign_ledger.cli.render.auditing.trail import audit_page

__all__ = ["audit_page", "verdict_line"]
