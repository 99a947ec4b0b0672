"""The page of `log`."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell_each
from campaign_ledger.wording.page import Line, Tone
from campaign_ledger.wording.times import time_text


def log_page(entries: Iterable[Entry], view: View) -> Iterator[Line]:
    empty = True
    for entry, told in tell_each(entries, view.campaign.name, view.entry):
        empty = False
        kind = entry.event.kind if entry.event else _("sealed")
        text = f"{time_text(entry.at)}  {kind:<22} {told}".rstrip()
        tone: Tone = "strong" if entry.seq == entry.move else "plain"
        yield Line(text, tone, entry.seq, secret=entry.secret)
    if empty:
        yield Line(_("No entry matches."))
