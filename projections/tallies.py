"""What history has counted of each character, and each game's part in the score."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple, NotRequired, TypedDict

from campaign_ledger.domain.campaign.characters import Died, Retired
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.state import Campaign


class Item(TypedDict):
    """Some of a character's points, and where they came from."""

    seq: int
    move: int
    event: str
    """The type of the event that gave them."""
    points: int
    reason: str
    opponent: str | None
    note: str | None
    count: NotRequired[int]
    weight: NotRequired[int]
    """Of a weighted value, which `note` names."""


class Given(NamedTuple):
    """The points that one event gives or takes. Characters are ids."""

    who: str
    points: int
    reason: str
    opponent: str | None
    note: str | None


class Weight(NamedTuple):
    points: int
    kind: str
    seq: int
    move: int
    """The type and the place of the event that set it."""


class Seen(NamedTuple):
    seq: int
    event: Event


@dataclass
class Tallies:
    """As far as one viewer knows. Characters are ids."""

    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    weights: dict[str, Weight] = field(default_factory=dict)
    """By a tally's id, or by a game's own key for a value."""
    awarded: dict[str, int] = field(default_factory=dict)
    groups: dict[str, set[str]] = field(default_factory=dict)
    """What a game must remember from one move to the next, such as a fight's side."""
    gone: set[str] = field(default_factory=set)

    def add(self, who: str, tally: str, amount: int = 1) -> None:
        own = self.counts.setdefault(who, {})
        own[tally] = own.get(tally, 0) + amount

    def attempt(self, who: str, tally: str, *, succeeded: bool) -> None:
        self.add(who, tally)
        self.add(who, f"{tally}-succeeded", int(succeeded))

    def hurt(self, who: str, by: str | None, points: int) -> None:
        """Damage to oneself is taken, and not dealt."""
        if points > 0:
            self.add(who, "damage-taken", points)
            if by and by != who:
                self.add(by, "damage-dealt", points)

    def downed(self, who: str, by: str | None) -> None:
        if by and by != who:
            self.add(by, "foes-downed")

    def won(self, victors: Iterable[str]) -> None:
        for who in victors:
            self.add(who, "fights-won")

    def count(self, scorings: Iterable["Scoring"], move: int, seen: Sequence[Seen]) -> None:
        """One move. The games take its events in turn with the deaths, as their order matters."""
        counters = [each.counter(self, move) for each in scorings]
        for seq, event in seen:
            if isinstance(event, Died | Retired):
                self.gone.add(event.who)
            for counter in counters:
                counter.see(event, seq)


class MoveCounter:
    """It is shown one move's events, of which any sealed one may be missing."""

    def __init__(self, tallies: Tallies, move: int) -> None:
        self.tallies, self.move = tallies, move

    def see(self, event: Event, seq: int) -> None:
        pass


class Scoring:
    """A game may have one, as `SCORING` in the `tallies` module of its projections."""

    counter = MoveCounter
    counted: Sequence[type[Event]] = ()
    """The events that `counter` needs."""
    giving: Sequence[type[Event]] = ()
    """The events that give the game's own points and awards."""

    def figures(self, campaign: Campaign) -> Mapping[str, Mapping[str, int]]:
        """Those whom the game itself puts in the standings, with `points` and any other keys."""
        return {}

    def values(self, campaign: Campaign, key: str) -> Mapping[str, int]:
        """Who has how much of a weighted value of this game. `campaign` is the public's."""
        return {}

    def given(self, event: Event) -> Given:
        """What one of the `giving` events gives."""
        raise NotImplementedError


def scorings_for(campaign: Campaign) -> list[Scoring]:
    return [each for game in GAMES if game in campaign.games and (each := _scoring_of(game))]


def counted_kinds(scorings: Iterable[Scoring]) -> set[str]:
    """Empty where no game counts anything."""
    kinds = {event.kind for each in scorings for event in each.counted}
    return kinds and kinds | {Died.kind, Retired.kind}


def _scoring_of(game: str) -> Scoring | None:
    projections = game_module(game, "projections")
    return _scoring_in(projections.__name__) if hasattr(projections, "__path__") else None


@cache
def _scoring_in(package: str) -> Scoring | None:
    return import_module(name).SCORING if find_spec(name := f"{package}.tallies") else None
