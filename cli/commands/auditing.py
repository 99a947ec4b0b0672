"""`audit`, and receipts."""

from campaign_ledger.cli.call import Answer, Call
from campaign_ledger.cli.declaring import Commands, EntryNumber
from campaign_ledger.cli.render.auditing import audit_page
from campaign_ledger.cli.render.language import N_
from campaign_ledger.projections.auditing import audit_trail, trail_data

COMMANDS = Commands()


@COMMANDS.reading(
    "audit",
    N_("One roll or move: what was declared, the rule, the odds, and the proof of the dice."),
    "audit 42",
    "audit 42 --as public",
)
def audit(call: Call, entry: EntryNumber) -> Answer:
    # An altered export must get a verdict, where other readers refuse to open it.
    trail = audit_trail(call.ledger().unchecked_view(call.viewer, call.at), entry)
    failed = trail.verdict == "failed"
    return Answer(lambda: trail_data(trail), lambda: audit_page(trail), int(failed))


@COMMANDS.tool("receipt", "Not built yet.")
@COMMANDS.tool("check-receipt", "Not built yet.")
def placeholder(call: Call) -> None:
    raise NotImplementedError
