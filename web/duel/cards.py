"""The first page's cards: each challenge and duel, the latest result, and whom to challenge."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from campaign_ledger.domain.duel.state import SEASON, Duel
from campaign_ledger.projections.duel.history import DuelRow, current_duels
from campaign_ledger.projections.duel.queues import time_of
from campaign_ledger.projections.games import Waiting
from campaign_ledger.projections.situation import awaited
from campaign_ledger.web.duel.challenge import challenge_fields
from campaign_ledger.web.duel.declaration import declaration_fields
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.leaves import leaf
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.situation import prompt
from campaign_ledger.wording.times import time_text

_ON_A_PAGE = 12


class Affair(NamedTuple):
    parties: tuple[str, str]
    duel: Duel | None
    """None while the challenge is unanswered."""
    waits: list[Waiting]
    """Empty while it stands in line behind another."""
    made: str | None = None
    """An unanswered challenge's time, as it is shown."""


def cards(visit: Visit) -> Iterator[Markup]:
    """A player's own come first. Other people's come last, as they ask nothing of the player."""
    campaign = visit.campaign
    every = [] if campaign.finished else _affairs(visit)
    every.sort(key=lambda each: visit.me not in each.parties)
    shown = leaf(visit, "affairs", every, _ON_A_PAGE)
    affairs = shown.items
    rows = current_duels(visit.view, [each.parties for each in affairs])
    latest = {(row["challenger"], row["challenged"]): row for row in rows}

    def card(affair: Affair) -> Markup:
        challenger, challenged = map(campaign.name, affair.parties)
        return drawn(
            visit,
            "affair.html",
            **affair._asdict(),
            row=latest[challenger, challenged],
            prompts=[
                prompt("duel", each, campaign)
                for each in affair.waits
                if each.what != "declaration"
            ],
            declaration=partial(_declaration, visit),
        )

    yield from (card(each) for each in affairs if visit.me in (None, *each.parties))
    if result := _latest_result(visit, rows):
        yield drawn(visit, "result.html", row=result)
    yield from _salon(visit, idle=not affairs)
    yield from (card(each) for each in affairs if visit.me not in (None, *each.parties))
    if shown.before or shown.after:
        yield render("turn.html", leaf=shown)


def _affairs(visit: Visit) -> list[Affair]:
    season = SEASON.of(visit.campaign)
    waits = [each for game, each in awaited(visit.campaign) if game == "duel"]

    def between(pair: tuple[str, str]) -> list[Waiting]:
        return [each for each in waits if {each.who, each.other} == set(pair)]

    affairs = []
    for duel in season.duels:
        unnamed = [each for each in waits if each.who in duel.parties and not each.other]
        affairs.append(
            Affair(duel.parties, duel, (duel.exchange and unnamed) or between(duel.parties))
        )
    for each in season.challenges:
        affairs.append(
            Affair(each[:2], None, between(each[:2]), time_text(time_of(visit.view, each)))
        )
    return sorted(affairs, key=lambda each: not each.waits)


def _declaration(visit: Visit, who: str) -> Markup | None:
    form = visit.form("duel.aim", who)
    values = {"who": [visit.campaign.name(who)], "$card": ["True"]}
    return declaration_fields(visit, form, values) if form else None


def _latest_result(visit: Visit, rows: Sequence[DuelRow]) -> DuelRow | None:
    """The duel that ended last. A player sees their own, until their next one begins."""
    me = visit.me and visit.campaign.name(visit.me)
    fought = (
        row
        for row in rows
        if row["exchanges"] and me in (None, row["challenger"], row["challenged"])
    )
    ended = (row for row in fought if me or row["outcome"] != "accepted")
    last = max(
        ended, key=lambda row: visit.view.order.key(row["exchanges"][-1]["move"]), default=None
    )
    return last if last and last["outcome"] != "accepted" else None


def _salon(visit: Visit, *, idle: bool) -> Iterator[Markup]:
    form = visit.form("duel.challenge")
    if form or (idle and not visit.campaign.finished):
        fields = form and challenge_fields(visit, form, {"$card": ["True"]})
        yield drawn(visit, "salon.html", fields=fields)
