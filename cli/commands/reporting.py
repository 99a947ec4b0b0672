"""`report` and `checker`: pages for a browser."""

from pathlib import Path
from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call, warn
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, _

COMMANDS = Commands()

PageOption = Annotated[Path, Option("--out", metavar="FILE.html", help=N_("The page to write."))]


@COMMANDS.reading(
    "report",
    N_("The campaign as one web page that checks itself. It is public unless --as says."),
    "report --out season.html",
    "report --as Lensky --out lensky.html",
)
def report(call: Call, out: PageOption) -> Answer | None:
    seat = call.seat(PUBLIC, _("Writing the page"))
    answer = call.deliver(out, [seat.report().encode()])
    call.end_progress()
    if seat.viewer != PUBLIC:
        warn(msg("The page holds secrets. Give it only to whoever may know them."))
    if call.at is not None and call.ledger().store().is_export:
        warn(msg("An export is signed as a whole, so the page's source holds all its entries."))
    return answer


@COMMANDS.tool(
    "checker",
    N_("A web page that checks any export or receipt, with nothing to install."),
    "checker --out checker.html",
)
def checker(call: Call, out: PageOption) -> Answer | None:
    from campaign_ledger.wording.report.pages import checker_page

    return call.deliver(out, [checker_page().encode()])
