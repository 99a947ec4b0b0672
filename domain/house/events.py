"""The facts of the house game."""

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.house.state import HOUSE, Condition, Counter, Held, Turns, with_sheet


class Joined(Event):
    kind = "house.joined"
    who: Who
    npc: bool

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        sheet = HOUSE.of(campaign).sheet(self.who)
        return with_sheet(campaign, self.who, sheet._replace(joined=True, npc=self.npc))


class CounterDefined(Event):
    kind = "house.counter-defined"
    counter: str
    start: int
    least: int | None = None
    most: int | None = None
    secret: bool

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        house = HOUSE.of(campaign)
        rule = Counter(move, self.start, self.least, self.most, self.secret)
        return HOUSE.put(campaign, house._replace(counters={**house.counters, self.counter: rule}))


class MacroDefined(Event):
    kind = "house.macro-defined"
    macro: str
    expression: str

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        house = HOUSE.of(campaign)
        macros = {**house.macros, self.macro: self.expression}
        return HOUSE.put(campaign, house._replace(macros=macros))


class Veiled(Event):
    """The next event changes one of this character's counters, and is sealed."""

    kind = "house.veiled"
    stands_in = True
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        sheet = HOUSE.of(campaign).sheet(self.who)
        veils = sheet.veils + 1
        sheet = sheet._replace(veils=veils, missed=veils, missed_before=sheet.missed)
        return with_sheet(campaign, self.who, sheet)


class CounterChanged(Changed):
    """`change` is what was applied, which a bound may have made less than was `asked`."""

    kind = "house.counter-changed"
    value = "counter"
    also_called = ("счётчик", "tæller")
    counter: str
    asked: int
    least: int | None = None
    """The character's own bounds from now on."""
    most: int | None = None
    other: Who | None = None
    """Who caused it, or the other side of a transfer."""
    veiled: bool | None = None

    @property
    def own_name(self) -> str:
        return self.counter

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        sheet = HOUSE.of(campaign).sheet(self.who)
        held = Held(self.total, move, self.least, self.most, sheet.veils)
        missed = sheet.missed_before if self.veiled else sheet.missed
        sheet = sheet._replace(counters={**sheet.counters, self.counter: held}, missed=missed)
        return with_sheet(campaign, self.who, sheet)


class ConditionChanged(Event):
    kind = "house.condition-changed"
    who: Who
    condition: str
    on: bool
    note: str | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        sheet = HOUSE.of(campaign).sheet(self.who)
        conditions = {k: each for k, each in sheet.conditions.items() if k != self.condition}
        if self.on:
            conditions[self.condition] = Condition(move, self.note)
        return with_sheet(campaign, self.who, sheet._replace(conditions=conditions))


def _with_turns(campaign: Campaign, turns: Turns | None) -> Campaign:
    return HOUSE.put(campaign, HOUSE.of(campaign)._replace(turns=turns))


class OrderSet(Event):
    kind = "house.order-set"
    order: tuple[Who, ...]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return _with_turns(campaign, Turns(self.order, self.order[0], 1, move))


class TurnPassed(Event):
    kind = "house.turn-passed"
    who: Who
    """Whose turn it now is."""
    round: int

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        turns = HOUSE.of(campaign).turns
        return _with_turns(campaign, turns and Turns(turns.order, self.who, self.round, move))


class OrderEnded(Event):
    kind = "house.order-ended"

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return _with_turns(campaign, None)


def turn_after(campaign: Campaign, turns: Turns) -> TurnPassed | OrderEnded:
    """The dead and the retired are passed over. After the last comes a new round."""
    order, place = turns.order, turns.order.index(turns.who)
    for step in range(place + 1, place + 1 + len(order)):
        rounds, who = step // len(order), order[step % len(order)]
        if campaign.roster[who].status == "active":
            return TurnPassed(who=who, round=turns.round + rounds)
    return OrderEnded()
