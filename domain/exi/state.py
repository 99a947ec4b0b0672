"""The characters and their fights. A `seen_` field is None where it is sealed from the viewer."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.campaign.sides import everyone_in, side_of
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.game import down_in
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.shelved import Shelved
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.rulings import REVISION, SECOND_RULES
from campaign_ledger.domain.exi.sheets.gear import Bonus, Period
from campaign_ledger.domain.exi.sheets.sheet import Sheet


class Health(NamedTuple):
    now: int
    full: int
    move: int


class Discomforts(NamedTuple):
    fatigue: int = 0
    hunger: int = 0
    disease: int = 0
    climate: int = 0
    move: int | None = None


class RunningEffect(NamedTuple):
    """An effect on a character. With no limit, it lasts until the GM removes it."""

    name: str
    move: int
    rounds: int | None
    """How many more of the bearer's own rounds can begin under it."""
    days: int | None
    for_fight: bool
    seen_bonus: Bonus | None = None
    drains: Period | None = None
    seen_drain: int | None = None

    @property
    def drain(self) -> int:
        return known(self.seen_drain)

    @property
    def bonus(self) -> Bonus:
        return known(self.seen_bonus)


class Foothold(NamedTuple):
    """What a partial success has gained for the next try of an ability."""

    ability: str
    opposition: int
    against: str | None
    move: int


class Figure(NamedTuple):
    """A player character or an NPC."""

    npc: bool
    joined: int
    seen_sheet: Shelved[Sheet] | None = None
    seen_health: Health | None = None
    seen_money: int | None = None
    seen_feeling: Discomforts | None = Discomforts()
    effects: tuple[RunningEffect, ...] = ()
    down: bool = False
    stunned: int = 0
    disarmed: bool = False
    form: str | None = None
    form_move: int | None = None
    changes_today: int = 0
    group: int | None = None
    """The move that formed the group with which they travel."""
    footholds: tuple[Foothold, ...] = ()

    def foothold(self, ability: str) -> Foothold | None:
        key = name_key(ability)
        return next((each for each in self.footholds if name_key(each.ability) == key), None)

    @property
    def sheet(self) -> Sheet:
        return known(self.seen_sheet).model

    @property
    def health(self) -> Health:
        return known(self.seen_health)

    @property
    def money(self) -> int:
        return known(self.seen_money)

    @property
    def feeling(self) -> Discomforts:
        return known(self.seen_feeling)


class Fight(NamedTuple):
    number: int
    """The move that began it."""
    sides: tuple[tuple[str, ...], ...]
    circle: int = 0
    who: str = ""
    """Whose round it is."""
    since: int = 0
    had: tuple[str, ...] = ()
    """Who has had a round in this circle, the latest last."""
    turn: int = 0
    """The side whose round it is."""
    previous: str = ""
    """Whose round was the last to be played."""
    newcomers: tuple[str, ...] = ()
    """They have entered, and have their first round in the next circle."""
    left: tuple[str, ...] = ()

    @property
    def fighters(self) -> tuple[str, ...]:
        return everyone_in(self.sides)

    def side_of(self, who: str) -> int:
        return side_of(self.sides, who)

    def with_round(self, who: str, circle: int, move: int, *, first: bool) -> "Fight":
        had = () if first else tuple(each for each in self.had if each != who)
        return self._replace(
            circle=circle,
            who=who,
            since=move,
            had=(*had, who),
            turn=self.side_of(who),
            previous=self.previous if move == self.since else self.who,
            newcomers=() if first else self.newcomers,
        )


class World(NamedTuple):
    figures: Mapping[str, Figure] = {}
    fights: tuple[Fight, ...] = ()
    day: int = 1
    rolled: bool = False
    last_rolls: Mapping[str, int] = {}
    """For each character, the move whose dice a god's favour could still change."""

    def fight_of(self, who: str) -> Fight | None:
        return next((each for each in self.fights if who in each.fighters), None)

    def fight(self, number: int) -> Fight | None:
        return next((each for each in self.fights if each.number == number), None)

    def group_of(self, who: str) -> tuple[str, ...]:
        group = self.figures[who].group
        if group is None:
            return (who,)
        return tuple(each for each, figure in self.figures.items() if figure.group == group)


WORLD = GameState("exi", World())


def figure(campaign: Campaign, who: str) -> Figure:
    found = WORLD.of(campaign).figures.get(who)
    if found is None:
        raise Refused(
            "exi.join",
            "{name} has no Exi sheet. Give one with {action[exi.join]}.",
            name=campaign.name(who),
        )
    return found


def with_figure(campaign: Campaign, who: str, changed: Figure) -> Campaign:
    world = WORLD.of(campaign)
    return WORLD.put(campaign, world._replace(figures={**world.figures, who: changed}))


def with_fight(campaign: Campaign, changed: Fight) -> Campaign:
    world = WORLD.of(campaign)
    fights = tuple(changed if each.number == changed.number else each for each in world.fights)
    return WORLD.put(campaign, world._replace(fights=fights))


def with_dice_final(campaign: Campaign, who: str) -> Campaign:
    """They have acted again, so their last dice stand."""
    world = WORLD.of(campaign)
    if who not in world.last_rolls:
        return campaign
    others = {each: move for each, move in world.last_rolls.items() if each != who}
    return WORLD.put(campaign, world._replace(last_rolls=others))


def stands(campaign: Campaign, who: str) -> bool:
    return campaign.roster[who].status == "active" and not figure(campaign, who).down


def can_fight(campaign: Campaign, who: str, revision: int = REVISION) -> bool:
    """Standing, and not down in another game either."""
    if not stands(campaign, who):
        return False
    return revision < SECOND_RULES or not down_in(campaign, who, but=WORLD.game)


def audience(campaign: Campaign, *whose: str) -> Audience | None:
    """Whatever holds a number of an NPC is for the GM alone."""
    figures = WORLD.of(campaign).figures
    return GM_ONLY if any(who in figures and figures[who].npc for who in whose) else None
