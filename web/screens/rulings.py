"""The table's rulings in plain words, and what others would have made of the campaign."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from campaign_ledger.application.reads.what_if import what_if
from campaign_ledger.domain.engine.game import Ruling, find_ruling, load_game
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.messages import term
from campaign_ledger.web.admission import GmVisit
from campaign_ledger.web.pages import page
from campaign_ledger.wording.language import _, say

ROUTES = APIRouter()

_VALUES = {
    "fewer-wounds": term("ruling", "The less wounded"),
    "death-only": term("ruling", "Nobody"),
    "once-per-reason": term("ruling", "Once for each reason"),
    "every-time": term("ruling", "Every time"),
    "one-noble-point": term("ruling", "One point for all noble conduct"),
    "honorable": term("ruling", "No, it is honorable"),
    "dishonorable": term("ruling", "Yes, it is dishonorable"),
    "reroll": term("ruling", "Roll again"),
    "challenger-first": term("ruling", "The challenger"),
    "before-cost": term("ruling", "Before"),
    "after-cost": term("ruling", "After"),
    "pays-all": term("ruling", "The whole price"),
    "pays-one": term("ruling", "One point"),
    "twentieth": term("ruling", "The best and worst twentieth of rolls"),
    "gm": term("ruling", "The GM decides"),
    "down": term("ruling", "Down"),
    "nearest": term("ruling", "To the nearest"),
    "up": term("ruling", "Up"),
    "nothing": term("ruling", "Nothing"),
    "attacker": term("ruling", "The attacker wins"),
    "death": term("ruling", "Death"),
    "group": term("ruling", "Death, once the whole side is down"),
    "perception": term("ruling", "Perception"),
    "agility": term("ruling", "Agility"),
    "agility-and-skill": term("ruling", "Agility and skill"),
    **dict.fromkeys(
        ("forfeit", "subtracts", "kept", "open", "on", "4d6-2", "allowed", "psy", "first-of-four"),
        term("ruling", "Yes"),
    ),
    **dict.fromkeys(
        ("no-victory", "ignored", "forfeited", "secret", "off", "d24", "refused", "own"),
        term("ruling", "No"),
    ),
}
"""Each answers its ruling's question."""


def value_label(value: str) -> str:
    return say(_VALUES[value]) if value in _VALUES else value


@ROUTES.get("/tools/rulings")
def rulings(visit: GmVisit) -> HTMLResponse:
    games = sorted(GAMES, key=lambda game: game not in visit.campaign.games)
    return page(
        visit,
        "screens/rulings.html",
        _("Rulings"),
        games=[(game, say(GAMES[game].title), load_game(game).rulings) for game in games],
        label=value_label,
    )


@ROUTES.get("/tools/what-if")
def otherwise(visit: GmVisit, ruling: str = "", value: str = "") -> HTMLResponse:
    asked: Ruling | None = find_ruling(ruling) if ruling else None
    # The first block names the ruling by its id.
    blocks = asked and list(visit.seat.read(what_if, [(asked.name, value)]).page())[1:]
    return page(
        visit,
        "screens/what_if.html",
        _("What if?"),
        rulings=[each for game in visit.campaign.games for each in load_game(game).rulings],
        asked=asked,
        value=value,
        blocks=blocks,
        label=value_label,
    )
