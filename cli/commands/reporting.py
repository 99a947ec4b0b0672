"""`report` and `checker`: pages for a browser."""

from campaign_ledger.cli.call import Answer, Call, progress_bar, warn
from campaign_ledger.cli.declaring import Commands, OutOption
from campaign_ledger.cli.render.language import N_, _
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.names import PUBLIC

COMMANDS = Commands()


@COMMANDS.reading(
    "report",
    N_("The campaign as one web page that checks itself. It is public unless --as says."),
    "report --out season.html",
    "report --as Lensky --out lensky.html",
)
def report(call: Call, out: OutOption = None) -> Answer | None:
    from campaign_ledger.cli.render.report.pages import report_page

    _require_file(out, "report")
    ledger = call.ledger()
    with progress_bar(_("Writing the page")) as progress:
        viewer = PUBLIC if call.viewer is None else call.viewer
        page = report_page(ledger, viewer, call.at, progress=progress)
    answer = call.deliver(out, [page.encode()])
    if call.view(PUBLIC).viewer != PUBLIC:
        warn(msg("The page holds secrets. Give it only to whoever may know them."))
    if call.at is not None and ledger.store().is_export:
        warn(msg("An export is signed as a whole, so the page's source holds all its entries."))
    return answer


@COMMANDS.tool(
    "checker",
    N_("A web page that checks any export or receipt, with nothing to install."),
    "checker --out checker.html",
)
def checker(call: Call, out: OutOption = None) -> Answer | None:
    from campaign_ledger.cli.render.report.pages import checker_page

    _require_file(out, "checker")
    return call.deliver(out, [checker_page().encode()])


def _require_file(out: object, command: str) -> None:
    if out is None:
        raise BadInput(msg("Name the file to write, as in: --out {name}.html", name=command))
