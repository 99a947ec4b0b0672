"""What the shared screens ask of 3x3."""

from collections.abc import Iterator

from markupsafe import Markup

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.three_by_three.fight_events import OrderSet
from campaign_ledger.domain.three_by_three.moves import Attack, Declare, Enter, Fight, Join
from campaign_ledger.domain.three_by_three.state import ARENA, OpenFight, stands
from campaign_ledger.projections.three_by_three import PROJECTION
from campaign_ledger.web import fight_entry
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import GameScreens, OwnForm, Values
from campaign_ledger.web.three_by_three import attack_form, start_form
from campaign_ledger.web.three_by_three.templates import drawn
from campaign_ledger.web.visits import Visit

_MOST_ON_THE_CARD = 24


def _entry_fields(visit: Visit, form: Form, values: Values) -> Markup:
    sided = any(each.named_sides for each in ARENA.of(form.campaign).fights)
    return fight_entry.fields(visit, form, values, sided=sided)


def _join_fields(visit: Visit, form: Form, values: Values) -> Markup:
    return drawn(visit, "join.html", shown=FormValues(visit, form, values))


_FORMS = {
    Attack.kind: OwnForm(attack_form.fields, values=attack_form.shown),
    Declare.kind: OwnForm(attack_form.fields, attack_form.read, attack_form.shown),
    Fight.kind: OwnForm(start_form.fields, start_form.read, start_form.shown),
    Enter.kind: OwnForm(_entry_fields, fight_entry.read, fight_entry.shown),
    Join.kind: OwnForm(_join_fields),
}


class FightersScreens(GameScreens):
    forms = _FORMS

    def cards(self, visit: Visit) -> Iterator[Markup]:
        """The seat's own fight comes first, and those who are in none last."""
        arena = ARENA.of(visit.campaign)
        for fight in sorted(arena.fights, key=lambda each: visit.me not in each.fighters):
            yield _fight(visit, fight)
        free = [who for who in arena.fighters if not arena.fight_of(who)]
        free = [who for who in free if stands(visit.campaign, who)]
        start = visit.form(Fight.kind)
        if not visit.campaign.finished and (start or not arena.fights or visit.me in free):
            shown = start and FormValues(visit, start, {})
            yield drawn(visit, "idle.html", shown=shown, free=free, most=_MOST_ON_THE_CARD)

    def sheet(self, visit: Visit, who: str) -> Markup:
        return drawn(visit, "sheet.html", who=who)

    def summary(self, visit: Visit, who: str) -> Markup:
        return drawn(visit, "summary.html", who=who)


def _fight(visit: Visit, fight: OpenFight) -> Markup:
    """In the order of the turns to come, or else of the last round, if its first move set one."""
    events = (entry.event for entry in visit.view.version(fight.since).entries)
    order = fight.turns or next((each.order for each in events if isinstance(each, OrderSet)), ())
    order = tuple(who for who in order if who in fight.fighters)
    due = [each for each in PROJECTION.waiting(visit.campaign) if each.who in fight.fighters]
    mine = any(each.who == visit.me and each.what == "declaration" for each in due)
    roster = visit.campaign.roster
    declare = visit.form(Declare.kind) if mine else None
    return drawn(
        visit,
        "fight.html",
        fight=fight,
        order=order,
        fighters=[who for who in dict.fromkeys([*order, *fight.fighters]) if roster[who].listed],
        due=due[0].what,
        declare=declare,
        fields=declare and attack_form.fields(visit, declare, {}),
    )
