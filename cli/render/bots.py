"""The wording that a bot needs, gathered for the Python API."""

from typing import TYPE_CHECKING

from campaign_ledger.application import Seat
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.projections.source import Progress
from campaign_ledger.wording.errors import error_text
from campaign_ledger.wording.language import use_language
from campaign_ledger.wording.markups.forums import Format

if TYPE_CHECKING:
    from campaign_ledger.storage import Ledger

__all__ = ["error_text", "post_text", "report_page", "use_language"]


def post_text(ledger: "Ledger", since: int, form: Format = "bbcode") -> str:
    """What everyone may know of the entries after `since`, who acts next, and a checkpoint."""
    return Seat(ledger, PUBLIC).post(since, form)


def report_page(
    ledger: "Ledger",
    viewer: str = PUBLIC,
    at: int | None = None,
    *,
    progress: Progress | None = None,
) -> str:
    return Seat(ledger, viewer, at=at, progress=progress).report()
