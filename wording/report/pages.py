"""The two pages, each as one file that asks nothing of the network."""

from collections.abc import Iterable, Iterator
from itertools import chain

from pydantic_core import to_json

from campaign_ledger.domain.engine.names import GM, PUBLIC
from campaign_ledger.projections.recent_entries import remembering
from campaign_ledger.projections.scores import score
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import roster_page
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.terminal import defused, terminal_lines
from campaign_ledger.wording.report.browser import GAP, filled_page, page
from campaign_ledger.wording.report.cast import Pictures
from campaign_ledger.wording.report.check_texts import checker_texts
from campaign_ledger.wording.report.story import Story, story_of
from campaign_ledger.wording.report.texts import report_texts
from campaign_ledger.wording.scores import score_page
from campaign_ledger.wording.situation import size_text

_BEACON = ("isogeny", "pairing", "draws", "foresight")
_CHECKING = ("bytes", "proofs", "records", "checks", "elements", *_BEACON, "findings")


def report_pieces(
    view: View, export: Iterable[bytes], portrait: Pictures, progress: Progress | None
) -> Iterator[bytes]:
    """The campaign as one viewer may know it, with the export that the page checks.

    It comes in pieces, so that a long campaign's page is never held whole.
    """
    lines = iter(export)
    # If the export is refused, that happens here, before the long work.
    first = next(lines)
    story = story_of(remembering(view), portrait, progress)
    frame = page(
        "report",
        scripts=(*_CHECKING, "blocks", "charts", "histograms", "replay", "report"),
        styles=("page", "report"),
        texts=report_texts(),
        title=defused(view.campaign.title),
        about=size_text(view),
        audience=_audience(view),
        story=story,
        plain_text=_plain_text(view),
        story_block=GAP,
        export_block=GAP,
    )
    return filled_page(frame, _story_pieces(story), chain([first], lines))


def _story_pieces(story: Story) -> Iterator[bytes]:
    for number, (key, part) in enumerate(story.items()):
        yield b"%s%s:" % (b"," if number else b"{", to_json(key))
        if isinstance(part, list):
            yield b"["
            for place, each in enumerate(part):
                yield b"," * bool(place) + (each if isinstance(each, bytes) else to_json(each))
            yield b"]"
        else:
            yield to_json(part)
    yield b"}"


def checker_page() -> str:
    """It holds no campaign, and checks whichever export or receipt it is given."""
    return page(
        "checker",
        scripts=(*_CHECKING, "receipts", "checker"),
        styles=("page",),
        texts=checker_texts(),
        title=_("Check a campaign"),
    )


def _audience(view: View) -> str | None:
    if view.viewer == PUBLIC:
        return None
    if view.viewer == GM:
        return _("This page holds every secret. It is for the GM alone.")
    name = defused(view.campaign.name(view.viewer))
    return _("This page holds secrets. It is for one reader: {name}.", name=name)


def _plain_text(view: View) -> str:
    """For a preview that runs no scripts, as some phones' do."""
    parts = (score_page(score(view), narrow=True), roster_page(view.campaign))
    texts = ("\n".join(terminal_lines(blocks)) for blocks in parts)
    return "\n\n".join(filter(None, texts))
