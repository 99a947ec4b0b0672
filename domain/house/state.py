"""What the house game's next decision needs, as one viewer knows it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.game import games_played
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign, GameState

LARGEST_VALUE = 1_000_000_000


class Counter(NamedTuple):
    move: int
    start: int = 0
    least: int | None = None
    most: int | None = None
    secret: bool = False


class Held(NamedTuple):
    """One character's counter."""

    value: int
    move: int
    least: int | None = None
    """Their own, in place of the counter's; so is `most`."""
    most: int | None = None
    veil: int = 0
    """The number of the sheet's latest sealed change when this value was written."""


class Condition(NamedTuple):
    move: int
    reason: str | None = None


class Sheet(NamedTuple):
    """Everyone learns that a sheet has had a sealed change, but not to which counter.

    So those changes are numbered. A viewer who has not seen number n cannot trust any secret
    counter that was last written before it, since n may have changed that one.
    """

    joined: bool = False
    npc: bool = False
    counters: Mapping[str, Held] = {}
    conditions: Mapping[str, Condition] = {}
    veils: int = 0
    """How many sealed changes there have been."""
    missed: int = 0
    """The latest of them that the viewer has not seen; 0 if none."""
    missed_before: int = 0
    """`missed` before the latest change. Each counts as missed until its sealed event is seen."""


class Turns(NamedTuple):
    order: tuple[str, ...]
    who: str
    round: int
    since: int


class House(NamedTuple):
    counters: Mapping[str, Counter] = {}
    macros: Mapping[str, str] = {}
    sheets: Mapping[str, Sheet] = {}
    turns: Turns | None = None

    def sheet(self, who: str) -> Sheet:
        return self.sheets.get(who) or Sheet()

    def bounds(self, counter: str, held: Held) -> tuple[int | None, int | None]:
        rule = self.counters[counter]
        least = rule.least if held.least is None else held.least
        return least, rule.most if held.most is None else held.most


HOUSE = GameState("house", House())


def with_sheet(campaign: Campaign, who: str, sheet: Sheet) -> Campaign:
    house = HOUSE.of(campaign)
    return HOUSE.put(campaign, house._replace(sheets={**house.sheets, who: sheet}))


def named(typed: str, names: Iterable[str]) -> str | None:
    """In a roll, `@hit_points` is the way to write `hit points`."""
    wanted = name_key(typed.replace("_", " "))
    return next((each for each in names if name_key(each.replace("_", " ")) == wanted), None)


def is_npc(campaign: Campaign, who: str) -> bool:
    """In this game or any other."""
    return any(game.is_npc(campaign, who) for game in games_played(campaign, who))


def audience(campaign: Campaign, who: str, counter: str) -> Audience | None:
    """An NPC's counters are known to the GM alone, and a secret one to its owner too."""
    if is_npc(campaign, who):
        return GM_ONLY
    return (who,) if HOUSE.of(campaign).counters[counter].secret else None


def held_by(campaign: Campaign, who: str, counter: str) -> Held | None:
    """Every character has every counter. None where the viewer cannot know its value."""
    house = HOUSE.of(campaign)
    sheet, rule = house.sheet(who), house.counters[counter]
    held = sheet.counters.get(counter) or Held(rule.start, rule.move)
    if sheet.missed > held.veil and audience(campaign, who, counter) is not None:
        return None
    return held


def shown_counters(campaign: Campaign, who: str) -> dict[str, Held]:
    """Those that were ever set or changed, and that the viewer knows, in the order defined."""
    house = HOUSE.of(campaign)
    used = (name for name in house.counters if name in house.sheet(who).counters)
    return {name: held for name in used if (held := held_by(campaign, who, name))}
