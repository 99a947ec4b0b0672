"""One roll or move, with all that bears on it."""

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.proofs.testimony import Testimony
from campaign_ledger.projections.auditing import audit_trail, trail_data, with_known_sums
from campaign_ledger.projections.view import View
from campaign_ledger.wording.audit.trail import audit_page


def audit(view: View, entry: int, testimony: Testimony | None = None) -> Answer:
    trail = audit_trail(view, entry, testimony)
    return Answer(
        lambda: trail_data(trail),
        lambda: audit_page(with_known_sums(view, trail)),
        int(trail.verdict == "failed"),
    )
