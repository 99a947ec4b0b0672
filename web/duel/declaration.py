"""The form of a declaration or a plan, with the odds of what is picked so far."""

from contextlib import suppress

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.duel.aims import AIM_WORDS, read_orders
from campaign_ledger.domain.duel.honor import DEEDS, deed_of_aim
from campaign_ledger.domain.duel.state import SEASON, Stance
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.projections.duel.odds import Odds, Supposed, work_out
from campaign_ledger.web.duel.templates import drawn
from campaign_ledger.web.form_values import by_name, first
from campaign_ledger.web.games import Values
from campaign_ledger.web.posted_moves import whole_number
from campaign_ledger.web.visits import Visit
from campaign_ledger.wording.chances import percent


def declaration_fields(visit: Visit, form: Form, values: Values) -> Markup:
    who = visit.me
    with suppress(CampaignError):
        who = who or visit.campaign.find(first(values, "who"))
    if "aim" not in values and who:
        values = {**_as_declared(visit, who, form.type), **values}
    stance, odds = Stance("body", 0, spare=False), None
    with suppress(CampaignError):
        stance = Stance(
            AIM_WORDS.read(first(values, "aim") or stance.aim),
            whole_number(first(values, "delay") or "0"),
            first(values, "spare") == "True",
        )
        odds = _odds(visit, who, stance, values) if who else None
    deed = deed_of_aim(visit.campaign, stance.aim)
    return drawn(
        visit,
        "declaration.html",
        fields=by_name(form),
        values=values,
        stance=stance,
        odds=odds,
        honor=DEEDS[deed].honor if deed else 0,
        percent=percent,
    )


def _as_declared(visit: Visit, who: str, kind: str) -> Values:
    """A new declaration replaces the old one whole, so its form starts from the old one."""
    season = SEASON.of(visit.campaign)
    duel, duellist = season.next_duel(who), season.duellists.get(who)
    plan = duellist and duellist.plan
    intent = season.intent_of(duel.side(who)) if duel and kind == "duel.aim" else plan
    if not intent or not intent.seen_stance or not intent.seen_orders:
        return {}
    return {
        **{key: [str(each)] for key, each in intent.seen_stance._asdict().items() if each},
        "fortune": list(intent.seen_orders.fortune),
        "then": [intent.seen_orders.then or ""],
    }


def _odds(visit: Visit, who: str, stance: Stance, values: Values) -> Odds | None:
    if not (duel := SEASON.of(visit.campaign).next_duel(who)):
        return None
    name, opponent = map(visit.campaign.name, (who, duel.opponent(who).who))
    supposed = Supposed(*stance, read_orders(values.get("fortune", [])))
    return work_out(visit.view, name, opponent, supposed, every_choice=False)
