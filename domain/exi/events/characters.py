"""What happens to one character.

A sealed change to an NPC follows a public `Veiled`, and holds absolute values. So a viewer knows
each secret either as it now stands or not at all, whichever moves have been revealed.
"""

from collections.abc import Mapping
from typing import Any, Literal

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Who, characters_in
from campaign_ledger.domain.engine.shelved import Shelved
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi import state
from campaign_ledger.domain.exi.sheets.breaches import Breach
from campaign_ledger.domain.exi.sheets.gear import Bonus, Period
from campaign_ledger.domain.exi.sheets.sheet import Sheet
from campaign_ledger.domain.exi.sheets.words import Attribute
from campaign_ledger.domain.exi.state import WORLD, Figure, with_figure

Secret = Literal["sheet", "health", "money", "feeling"]
Result = Literal["failure", "partial", "success"]


class PersonalEvent(Event):
    who: Who

    def change_in(self, figure: Figure, move: int) -> Figure:
        raise NotImplementedError

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        changed = self.change_in(WORLD.of(campaign).figures[self.who], move)
        return with_figure(campaign, self.who, changed)


class Joined(Event):
    kind = "exi.joined"
    who: Who
    npc: bool

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return with_figure(campaign, self.who, Figure(self.npc, move))


class Waived(Event):
    kind = "exi.waived"
    who: Who
    reason: str
    breaches: tuple[Breach, ...]


class Veiled(PersonalEvent):
    """One of an NPC's secrets may be about to change."""

    kind = "exi.veiled"
    secret: Secret

    def change_in(self, figure: Figure, move: int) -> Figure:
        unseen: dict[str, Any] = {f"seen_{self.secret}": None}
        return figure._replace(**unseen)


class SheetStated(PersonalEvent):
    kind = "exi.sheet-stated"
    sheet: Sheet

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(seen_sheet=Shelved(self.sheet))


class HealthChanged(PersonalEvent, Changed):
    kind = "exi.health-changed"
    value = "health"
    also_called = ("здоровье", "helbred")
    full: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(seen_health=state.Health(self.total, self.full, move))


class HealthKept(PersonalEvent):
    """An NPC's health is unchanged. Without this, the number of sealed entries would say so."""

    kind = "exi.health-kept"
    total: int
    full: int
    since: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(seen_health=state.Health(self.total, self.full, self.since))


class MoneyChanged(PersonalEvent, Changed):
    kind = "exi.money-changed"
    value = "money"
    also_called = ("деньги", "финансы", "penge")

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(seen_money=self.total)


class Felt(PersonalEvent):
    kind = "exi.felt"
    fatigue: int
    hunger: int
    disease: int
    climate: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        feeling = state.Discomforts(self.fatigue, self.hunger, self.disease, self.climate, move)
        return figure._replace(seen_feeling=feeling)


class Fell(PersonalEvent):
    kind = "exi.fell"

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(down=True, stunned=0)


class Rose(PersonalEvent):
    kind = "exi.rose"

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(down=False)


class Stunned(PersonalEvent):
    kind = "exi.stunned"
    rounds: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(stunned=self.rounds)


class Disarmed(PersonalEvent):
    kind = "exi.disarmed"

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(disarmed=True)


class Rearmed(PersonalEvent):
    kind = "exi.rearmed"

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(disarmed=False)


class EffectBegan(PersonalEvent):
    """Its amounts follow, since they are sealed where it is on an NPC."""

    kind = "exi.effect-began"
    name: str
    rounds: int | None = None
    days: int | None = None
    for_fight: bool
    drains: Period | None = None

    def change_in(self, figure: Figure, move: int) -> Figure:
        effect = state.RunningEffect(
            self.name, move, self.rounds, self.days, self.for_fight, drains=self.drains
        )
        return figure._replace(effects=(*figure.effects, effect))


class EffectStated(PersonalEvent):
    kind = "exi.effect-stated"
    bonus: Bonus
    drain: int | None = None

    def change_in(self, figure: Figure, move: int) -> Figure:
        *earlier, latest = figure.effects
        stated = latest._replace(seen_bonus=self.bonus, seen_drain=self.drain)
        return figure._replace(effects=(*earlier, stated))


class Drained(Event):
    """An effect takes its toll. How much follows."""

    kind = "exi.drained"
    who: Who
    name: str
    since: int

    def rests_on(self) -> list[int]:
        return [self.since]


class Rested(Event):
    kind = "exi.rested"
    members: tuple[Who, ...]


class EffectEnded(PersonalEvent):
    kind = "exi.effect-ended"
    name: str
    since: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(effects=tuple(e for e in figure.effects if e.move != self.since))


class FormChanged(PersonalEvent):
    kind = "exi.form-changed"
    form: str | None = None
    """None for their own."""
    changes_today: int

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(form=self.form, form_move=move, changes_today=self.changes_today)


class Grouped(Event):
    """These travel together, apart from any earlier companions. One alone leaves their group."""

    kind = "exi.grouped"
    members: tuple[Who, ...]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        for who in self.members:
            member = WORLD.of(campaign).figures[who]
            campaign = with_figure(campaign, who, member._replace(group=move))
        return campaign


class DayBegan(Event):
    kind = "exi.day-began"
    day: int

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        figures = {who: _a_day_later(each) for who, each in world.figures.items()}
        return WORLD.put(campaign, world._replace(figures=figures, day=self.day, last_rolls={}))


def _a_day_later(figure: Figure) -> Figure:
    effects = tuple(e._replace(days=e.days - 1) if e.days else e for e in figure.effects)
    return figure._replace(effects=effects, changes_today=0, stunned=0)


class Resolved(Event):
    """The result of a roll. The first fixes the rulings; the latest is open to a god's favour."""

    who: Who
    result: str

    def headline(self) -> Mapping[str, str]:
        return {"result": self.result}

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        last_rolls = {**world.last_rolls, **dict.fromkeys(characters_in(self), move)}
        return WORLD.put(campaign, world._replace(rolled=True, last_rolls=last_rolls))


class Favoured(Event):
    kind = "exi.favoured"
    who: Who
    reason: str


class Tried(Event):
    """What the roll that follows is for."""

    kind = "exi.tried"
    who: Who
    what: Literal["check", "ability", "technique", "spell"]
    name: str | None = None
    attribute: Attribute | None = None
    targets: tuple[Who, ...] = ()

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        """A foothold is for the next try only."""
        me = WORLD.of(campaign).figures[self.who]
        if self.what != "ability" or not (used := me.foothold(self.name or "")):
            return campaign
        others = tuple(each for each in me.footholds if each != used)
        return with_figure(campaign, self.who, me._replace(footholds=others))


class Modified(Event):
    """The GM's modifier. Everyone sees it, also where the sum that holds it is sealed."""

    kind = "exi.modified"
    who: Who
    amount: int
    why: str | None = None


class Judged(Resolved):
    kind = "exi.judged"
    result: Result


class FootholdGained(PersonalEvent):
    kind = "exi.foothold-gained"
    ability: str
    opposition: int
    against: Who | None = None

    def change_in(self, figure: Figure, move: int) -> Figure:
        gained = state.Foothold(self.ability, self.opposition, self.against, move)
        return figure._replace(footholds=(*figure.footholds, gained))


class Challenged(Event):
    kind = "exi.challenged"
    who: Who
    other: Who
    attribute: Attribute


class Contested(Resolved):
    """`result` is that of `who`."""

    kind = "exi.contested"
    other: Who
    result: Literal["success", "failure", "tie"]
