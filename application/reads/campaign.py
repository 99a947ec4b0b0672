"""How a campaign stands, and how it came to."""

from collections.abc import Callable, Iterator

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.tallies import TALLIES
from campaign_ledger.projections import characters, journal, situation
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import roster_page, sheet_page, why_page
from campaign_ledger.wording.journal import log_page
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.situation import rulings_page, status_page


def status(view: View) -> Answer:
    return Answer(lambda: situation.status(view), lambda: status_page(view))


def rulings(view: View) -> Answer:
    return Answer(lambda: situation.rulings(view), lambda: rulings_page(view))


def show(view: View, name: str | None) -> Answer:
    if name is None:
        return Answer(lambda: characters.roster(view), lambda: roster_page(view.campaign))
    who = view.campaign.find(name)
    return Answer(lambda: characters.show(view, name), lambda: sheet_page(view.campaign, who))


def why(view: View, name: str, value: str) -> Answer:
    if name_key(value) in map(name_key, ("points", "очки", "point")):
        from campaign_ledger.application.reads.scores import why_points

        return why_points(view, name)
    if tally := TALLIES.find(value):
        from campaign_ledger.application.reads.scores import why_tally

        return why_tally(view, name, tally)
    changes = characters.why(view, name, value)
    return Answer(
        lambda: changes, lambda: why_page(changes, characters.is_sealed(view, name, value))
    )


def log(view: View, about: str | None, kind: str | None, since: int, last: int | None) -> Answer:
    entries = journal.log_entries(view, about=about, kind=kind, since=since, last=last)
    return Answer(lambda: map(journal.entry_data, entries), lambda: log_page(entries, view))


def replay(view: View, start: int, end: int | None, stops: Callable[[], bool] = bool) -> Answer:
    """`stops` is asked after each move of the page."""

    def page() -> Iterator[Line]:
        for version in map(KnownSums(view), journal.replay(view, start, end)):
            yield from tell(version, view.campaign.name)
            if stops():
                return

    return Answer(lambda: journal.replay_data(view, start, end), page)
