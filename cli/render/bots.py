"""The wording that a bot needs, gathered for the Python API."""

from typing import TYPE_CHECKING

from campaign_ledger.cli.render.errors import error_text
from campaign_ledger.cli.render.language import use_language
from campaign_ledger.cli.render.markup import Format, marked_up
from campaign_ledger.cli.render.post import post_page
from campaign_ledger.cli.render.report.pages import report_page
from campaign_ledger.domain.names import PUBLIC

if TYPE_CHECKING:
    from campaign_ledger.storage import Ledger

__all__ = ["error_text", "post_text", "report_page", "use_language"]


def post_text(ledger: "Ledger", since: int, form: Format = "bbcode") -> str:
    """What everyone may know of the entries after `since`, who acts next, and a checkpoint."""
    view = ledger.view(PUBLIC)
    return marked_up(post_page(view, since, ledger.checkpoint(view.size)), form)
