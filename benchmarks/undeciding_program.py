"""The `campaign` command, with a `verify` that decides again only what corrections revise.

It shows what deciding costs. Helper processes import this file too, and so do the same.
"""

from unittest.mock import patch

from campaign_ledger.cli.__main__ import start
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.projections.verification.rules import RulesCheck


def _only_applied(check: RulesCheck, written: MoveEntries, *_: object) -> bool:
    check.believed.campaign = written.applied_to(check.believed.campaign)
    return True


patch.object(RulesCheck, "_check_plain", _only_applied).start()

if __name__ == "__main__":
    start()
