"""The first page's cards: a defence to choose, each fight, and the day between fights."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi import Attack
from campaign_ledger.domain.exi.rounds import next_round
from campaign_ledger.domain.exi.state import WORLD, Fight, stands
from campaign_ledger.projections.exi.fights import options
from campaign_ledger.web.exi import defence
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.exi.fights import condition_text

_ROUNDS_AHEAD = 5


class Button(NamedTuple):
    kind: str
    label: str
    values: dict[str, str]
    at_once: bool = False


def cards(visit: Visit) -> Iterator[Markup]:
    campaign, world = visit.campaign, WORLD.of(visit.campaign)
    seated = visit.is_gm or visit.me
    for question in visit.desk.questions(visit.guest) if world.fights and seated else ():
        if isinstance(question.move, Attack):
            yield defence.card(visit, question, question.move)
    for fight in sorted(world.fights, key=lambda each: visit.me not in each.fighters):
        ender = visit.me or next(each for each in fight.fighters if stands(campaign, each))
        leaver = visit.me or fight.who
        yield render(
            "exi/fight.html",
            visit=visit,
            fight=fight,
            figures=world.figures,
            conditions={
                each: condition_text(campaign, each, fighting=True) for each in fight.fighters
            },
            coming=list(_coming(campaign, fight)),
            buttons=list(_buttons(visit, fight.who)),
            afterwards=list(_after_the_attack(visit, fight)),
            leaver=leaver
            if leaver in fight.fighters and _may_ask(visit, "exi.leave", leaver)
            else None,
            entrance=_entrance(visit),
            ender=ender if ender in fight.fighters and visit.form("exi.end", ender) else None,
        )
    mine = world.figures.get(visit.me or "")
    if not campaign.finished and (visit.is_gm or (mine and not world.fight_of(visit.me or ""))):
        peaceful = {
            who: each
            for who, each in world.figures.items()
            if who in campaign.listed and not world.fight_of(who)
        }
        yield render(
            "exi/day.html",
            visit=visit,
            world=world,
            mine=mine,
            party=[
                campaign.name(who)
                for who, each in peaceful.items()
                if not each.npc and campaign.roster[who].status == "active"
            ],
            fallen=[
                who
                for who, each in peaceful.items()
                if visit.is_gm
                and each.npc
                and not stands(campaign, who)
                and visit.form("exi.hand", who)
            ],
        )


def _coming(campaign: Campaign, fight: Fight) -> Iterator[str]:
    """Whose rounds follow, unless somebody falls."""
    for _round in range(_ROUNDS_AHEAD):
        began = next_round(campaign, fight)
        fight = fight.with_round(began.who, began.circle, fight.since, first=began.first)
        yield began.who


def _buttons(visit: Visit, who: str) -> Iterator[Button]:
    can = options(visit.campaign, who) if visit.is_gm or visit.me == who else None
    if can is None:
        return
    offers = [
        ("exi.attack", {}, False),
        *(("exi.technique", {"technique": each}, False) for each in can["technique"]),
        *(("exi.spell", {"spell": each}, False) for each in can["spell"]),
        *(("exi.use", {"item": each}, False) for each in can["use"]),
        ("exi.reload", {}, True),
        ("exi.rearm", {}, True),
        ("exi.pass", {}, True),
    ]
    for kind, values, at_once in offers:
        if form := visit.form(kind, who, **values):
            label = next(iter(values.values()), form.label)
            yield Button(kind, label, {"who": visit.campaign.name(who), **values}, at_once)


def _after_the_attack(visit: Visit, fight: Fight) -> Iterator[Button]:
    """The usable items of whoever has just played a round."""
    who, campaign = fight.previous, visit.campaign
    theirs = who != fight.who and who in fight.fighters and (visit.is_gm or visit.me == who)
    can = options(campaign, who) if theirs and stands(campaign, who) else None
    for item in can["use"] if can else ():
        yield Button("exi.use", item, {"who": campaign.name(who), "item": item, "after": "True"})


def _may_ask(visit: Visit, kind: str, who: str) -> bool:
    return (visit.is_gm or visit.me == who) and visit.form(kind, who) is not None


def _entrance(visit: Visit) -> dict[str, str] | None:
    """What the form begins with, if this seat has anyone who could enter."""
    if visit.me:
        mine = {"who": visit.campaign.name(visit.me)}
        return mine if _may_ask(visit, "exi.enter", visit.me) else None
    return {} if visit.is_gm and visit.form("exi.enter") else None
