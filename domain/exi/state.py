"""The characters and their fights. A `seen_` field is None where it is sealed from the viewer."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.sheets.gear import Bonus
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

    @property
    def bonus(self) -> Bonus:
        return known(self.seen_bonus)


class Figure(NamedTuple):
    """A player character or an NPC."""

    npc: bool
    joined: int
    seen_sheet: Sheet | None = None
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

    @property
    def sheet(self) -> Sheet:
        return known(self.seen_sheet)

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

    @property
    def fighters(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]

    def side_of(self, who: str) -> int:
        return 0 if who in self.sides[0] else 1


class World(NamedTuple):
    figures: Mapping[str, Figure] = {}
    fights: tuple[Fight, ...] = ()
    day: int = 1
    rolled: bool = False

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


def stands(campaign: Campaign, who: str) -> bool:
    return campaign.roster[who].status == "active" and not figure(campaign, who).down


def audience(campaign: Campaign, *whose: str) -> Audience | None:
    """Whatever holds a number of an NPC is for the GM alone."""
    figures = WORLD.of(campaign).figures
    return GM_ONLY if any(who in figures and figures[who].npc for who in whose) else None
