"""Finding the fights in a timeline, a moment at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Protocol

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.timeline import Moment

Sides = tuple[tuple[str, ...], ...]
"""Who fights. A game that knows no sides has one, with everyone in it."""


@dataclass
class Bout:
    sides: Sides
    """Each has all who were ever on it. Empty if the game does not say who fights."""
    end: Campaign
    """The state after its last step."""
    steps: list[int] = field(default_factory=list)
    named: dict[str, None] = field(default_factory=dict)
    """Those whom its moves name, in order."""
    over: bool = False

    def add(self, moment: Moment) -> None:
        self.steps.append(moment.step)
        self.named |= dict.fromkeys(moment.named)
        self.end = moment.campaign


class BoutFinder(Protocol):
    def follow(self, moment: Moment) -> Iterable[Bout]:
        """The fights that this moment shows to be over."""

    def rest(self) -> Iterable[Bout]:
        """Those that are left after the last moment."""


class DeclaredBouts:
    """For a game whose state says which fights are open.

    A fight has the game's moves that name its fighters, and their deaths. One that names no
    fighters has all the game's moves.
    """

    def __init__(self, game: str, open_fights: Callable[[Campaign], Iterable[Sides]]) -> None:
        self._game, self._open_fights = game, open_fights
        self._running: list[tuple[Sides, Bout]] = []
        """Each with its sides as they are now."""

    def follow(self, moment: Moment) -> Iterator[Bout]:
        campaign, ours = moment.campaign, self._game in moment.games
        now = list(self._open_fights(campaign)) if self._game in campaign.games else []
        running, self._running = self._running, []
        for was, bout in running:
            fighters = _everyone(was)
            sides = next((each for each in now if each == was or fighters & _everyone(each)), None)
            named = moment.named if ours else moment.deaths()
            if sides != was or (fighters.intersection(named) if was else ours):
                bout.add(moment)
            if sides is None:
                bout.over = True
                yield bout
            else:
                now.remove(sides)
                self._running.append((sides, bout))
                if sides != was:
                    bout.sides = _joined(bout.sides, sides)
        for sides in now:
            self._running.append((sides, bout := Bout(sides, campaign)))
            bout.add(moment)

    def rest(self) -> list[Bout]:
        return [bout for _sides, bout in self._running]


def _everyone(sides: Sides) -> set[str]:
    return {who for side in sides for who in side}


def _joined(earlier: Sides, now: Sides) -> Sides:
    """Those who have left stay on the side where they were."""
    present = _everyone(now)
    pairs = zip_longest(earlier, now, fillvalue=())
    sides = ((*(w for w in old if w in new or w not in present), *new) for old, new in pairs)
    return tuple(tuple(dict.fromkeys(side)) for side in sides)
