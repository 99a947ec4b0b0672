"""The pages of `status` and `rule`."""

from collections.abc import Iterator

from campaign_ledger.domain.engine.game import all_rulings
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.games import Waiting, projections_for
from campaign_ledger.projections.situation import awaited, open_disputes
from campaign_ledger.projections.view import View
from campaign_ledger.wording.beacon import status_lines
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.language import _, _n, say
from campaign_ledger.wording.page import Block, Line, Table, heading
from campaign_ledger.wording.times import time_text


def status_page(view: View) -> Iterator[Block]:
    campaign, waiting = view.campaign, awaited(view.campaign)
    yield heading(campaign.title)
    yield Line(size_text(view))
    yield from status_lines(view)
    yield from situations(campaign)
    for game in projections_for(campaign):
        yield from wording_for(game).backlog(view)
    for game, each in waiting:
        since = _("since {time}", time=time_text(view.entry(each.since).at))
        yield Line(f"{prompt(game, each, campaign)} ({since})", entry=each.since)
    if not campaign.roster:
        yield Line(_("The roster is empty. Each game has a `join` command; see `campaign --help`."))
    elif not waiting and not campaign.finished:
        yield Line(_("Nobody is awaited."))
    yield from dispute_lines(view)
    if not campaign.finished:
        yield from salt_reminder(view.ledger_state)


def size_text(view: View) -> str:
    size = _n("{n} entry.", "{n} entries.", view.size)
    return f"{size} {_('The campaign is finished.')}" if view.campaign.finished else size


def situations(campaign: Campaign) -> Iterator[Block]:
    for game in projections_for(campaign):
        yield from wording_for(game).situation(campaign)


def prompt(game: str, waiting: Waiting, campaign: Campaign) -> str:
    return wording_for(game).prompt(waiting, campaign.name)


def dispute_lines(view: View) -> Iterator[Line]:
    for each in open_disputes(view):
        text = _("Open dispute by {name} about #{entry}: {claim}", name=each["by"], **each)
        yield Line(text, "bad", each["move"])


def salt_reminder(ledger_state: LedgerState) -> Iterator[Line]:
    if ledger_state.tables[-1].words is None and not ledger_state.beacon.on:
        text = _(
            "The dice have no salt yet. Post a `checkpoint`, ask a player for a long number, "
            "and record it with `dice salt`."
        )
        yield Line(text, "quiet")


def rulings_page(view: View) -> Iterator[Block]:
    rows = []
    for ruling in all_rulings():
        value = ruling.of(view.campaign)
        others = [each for each in ruling.values if each != value]
        if ruling.numbers:
            others.append(f"{ruling.numbers[0]}–{ruling.numbers[-1]}")
        rows.append((ruling.name, value, ", ".join(others), say(ruling.about)))
    yield Table((_("Ruling"), _("Now"), _("Or"), _("Decides")), rows)
