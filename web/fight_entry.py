"""The form for entering a running fight, in any game: one tap for a side, or for a new one."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qs, parse_qsl, urlencode

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.campaign.fighting import Entering
from campaign_ledger.domain.campaign.sides import Sides, everyone_in
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.web.form_values import by_name, first
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import text
from campaign_ledger.web.templates import render
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.language import _


class Place(NamedTuple):
    field: str
    """Which of the move's fields names a host: `side_of` or `fight_of`."""
    hosts: tuple[str, ...]
    label: str


def fields(visit: Visit, form: Form, values: Values, *, sided: bool = True) -> Markup:
    """Until a side is chosen, a player character joins the players, and an NPC the NPCs.

    Where no fight is `sided`, they fight alone like the rest.
    """
    campaign, game = form.campaign, load_game(form.type.partition(".")[0])
    own = by_name(form)
    entrants = [str(each.value) for each in own["who"].choices or ()]
    who = next((each for each in [*values.get("who", ()), *entrants] if each), "")
    fights = [*dict.fromkeys(game.sides_of(campaign, each) for each in game.fighting(campaign))]
    places = [each for sides in fights for each in _places(campaign, sides or (), len(fights))]
    given = first(values, "place")
    field, host = next(iter(parse_qsl(given)), ("", ""))
    field = "side_of" if field == "side_of" else "fight_of"
    kept = [each for each in places if each.field == field and campaign.named(host) in each.hosts]
    is_npc = game.is_npc(campaign, campaign.named(who) or "")
    alike = [each for each in places if game.is_npc(campaign, each.hosts[0]) == is_npc]
    alone = [each for each in places if each.field == "fight_of"]
    chips = {
        each: given if each in kept else urlencode({each.field: campaign.name(each.hosts[0])})
        for each in places
    }
    return render(
        "fight_entry.html",
        visit=visit,
        own=own,
        values={**values, "who": [who]},
        places=[(value, each.label) for each, value in chips.items()],
        chosen=[chips[each] for each in (kept or (alike if sided else []) or alone)[:1]],
    )


def _places(campaign: Campaign, sides: Sides, fights: int) -> Iterator[Place]:
    def names(whose: tuple[str, ...]) -> str:
        return ", ".join(map(campaign.name, whose))

    yield from (Place("side_of", side, names(side)) for side in sides if side)
    everyone = everyone_in(sides)
    if fights == 1:
        yield Place("fight_of", everyone, _("Nobody's: against all"))
    else:
        yield Place("fight_of", everyone, _("Nobody's: against {names}", names=names(everyone)))


def read(posted: FormData) -> dict[str, object]:
    """A place holds the move's own fields, written as a query."""
    hosts = parse_qs(text(posted, "place"))
    return {
        key: tuple(hosts[key]) if key == "against" else hosts[key][0]
        for key in ("side_of", "against", "fight_of")
        if key in hosts
    }


def shown(move: Entering, campaign: Campaign) -> dict[str, list[str]]:
    hosts = [
        ("side_of", move.side_of),
        *(("against", each) for each in move.against),
        ("fight_of", move.fight_of),
    ]
    return {"place": [urlencode([(key, campaign.name(who)) for key, who in hosts if who])]}
