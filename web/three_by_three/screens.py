"""What the shared screens ask of 3x3."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.fight_events import OrderSet
from campaign_ledger.domain.three_by_three.moves import Attack, Declare, Enter, Fight, Join
from campaign_ledger.domain.three_by_three.state import ARENA, OpenFight, stands
from campaign_ledger.projections.three_by_three import PROJECTION
from campaign_ledger.web import fight_entry
from campaign_ledger.web.form_values import FormValues
from campaign_ledger.web.games import GameScreens
from campaign_ledger.web.three_by_three import attack_form, start_form
from campaign_ledger.web.three_by_three.templates import drawn
from campaign_ledger.web.visits import Visit

_MOST_ON_THE_CARD = 24


class FightersScreens(GameScreens):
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

    def fields(self, visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup | None:
        if form.type in (Attack.kind, Declare.kind):
            return attack_form.fields(visit, form, values)
        if form.type == Fight.kind:
            return start_form.fields(visit, form, values)
        if form.type == Enter.kind:
            sided = any(each.named_sides for each in ARENA.of(form.campaign).fights)
            return fight_entry.fields(visit, form, values, sided=sided)
        if form.type == Join.kind:
            return drawn(visit, "join.html", shown=FormValues(visit, form, values))
        return None

    def read_fields(self, kind: str, posted: FormData) -> Mapping[str, Any]:
        if kind == Fight.kind:
            return start_form.read(posted)
        if kind == Enter.kind:
            return fight_entry.read(posted)
        return attack_form.read(posted) if kind == Declare.kind else {}

    def values(self, move: Move, campaign: Campaign) -> Mapping[str, list[str]]:
        if isinstance(move, Fight):
            return start_form.shown(move, campaign)
        if isinstance(move, Enter):
            return fight_entry.shown(move, campaign)
        return attack_form.shown(move) if isinstance(move, Attack | Declare) else {}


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
