"""The wording that a bot needs, gathered for the Python API."""

from typing import TYPE_CHECKING

from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.projections.source import Progress
from campaign_ledger.wording.errors import error_text
from campaign_ledger.wording.language import use_language
from campaign_ledger.wording.markups.forums import Format, marked_up
from campaign_ledger.wording.post import post_page
from campaign_ledger.wording.report import pages

if TYPE_CHECKING:
    from campaign_ledger.storage import Ledger

__all__ = ["error_text", "post_text", "report_page", "use_language"]


def post_text(ledger: "Ledger", since: int, form: Format = "bbcode") -> str:
    """What everyone may know of the entries after `since`, who acts next, and a checkpoint."""
    view = ledger.view(PUBLIC)
    return marked_up(post_page(view, since, ledger.checkpoint(view.size)), form)


def report_page(
    ledger: "Ledger",
    viewer: str = PUBLIC,
    at: int | None = None,
    *,
    progress: Progress | None = None,
) -> str:
    view, store = ledger.view(viewer, at), ledger.store()
    # An export has one signature, for all its entries. A ledger may grow meanwhile.
    export = ledger.export(viewer, None if store.is_export else view.size)
    return pages.report_page(view, b"".join(export), store.portrait, progress)
