"""The page of `log`."""

from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _
from campaign_ledger.wording.narration import tell_entry
from campaign_ledger.wording.page import Line


def log_page(entries: Iterable[Entry], name: Names) -> Iterator[Line]:
    empty = True
    for entry in entries:
        empty = False
        kind = entry.event.kind if entry.event else _("sealed")
        text = f"{entry.at[:16].replace('T', ' ')}  {kind:<22} {tell_entry(entry, name)}".rstrip()
        secret = entry.opening is not None and entry.opening.revealed is None
        yield Line(text, "strong" if entry.seq == entry.move else "plain", entry.seq, secret=secret)
    if empty:
        yield Line(_("No entry matches."))
