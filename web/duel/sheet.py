"""A duellist's sheet, with their duels and where each value came from."""

from markupsafe import Markup

from campaign_ledger.domain.duel.events import HonorChanged, PerksChosen, PointsChanged, ViceChanged
from campaign_ledger.domain.duel.rolls import fear_of
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.projections.characters import why
from campaign_ledger.projections.duel.history import latest_duels
from campaign_ledger.web.duel.perks import perk_cards
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.leaves import leaf, needed
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.narration import reason_text


def sheet(visit: Visit, who: str) -> Markup:
    duellist, name = SEASON.of(visit.campaign).duellists[who], visit.campaign.name(who)
    joining = visit.view.version(duellist.joined).entries
    values = (each.value for each in (HonorChanged, ViceChanged, PointsChanged))
    fought = latest_duels(visit.view, needed(visit, "duels", 10), who)
    return drawn(
        visit,
        "sheet.html",
        who=who,
        duellist=duellist,
        fear=fear_of(duellist.vice),
        perks=perk_cards(duellist.seen_perks or {}),
        secret=not any(isinstance(each.event, PerksChosen) and not each.secret for each in joining),
        changes={
            each: leaf(visit, each, why(visit.view, name, each)[::-1], 10, "duel-")
            for each in values
        },
        duels=leaf(visit, "duels", fought, 10, "duel-"),
        reason_text=reason_text,
    )


def summary(visit: Visit, who: str) -> Markup:
    return drawn(visit, "summary.html", who=who)
