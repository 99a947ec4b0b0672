"""A game's fights, as the report lists them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.bouts import Bout, BoutFinder
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _n
from campaign_ledger.wording.page import Tone, abridged

_MOST_NAMED = 6


class Fight(NamedTuple):
    title: str
    outcome: str
    steps: Sequence[int]
    tone: Tone = "quiet"


class FightList(Protocol):
    def follow(self, moment: Moment) -> None:
        """It is shown each moment in turn."""

    def fights(self) -> Iterable[Fight]:
        """After the last moment: all of them, oldest first."""


class WordedBouts:
    """A fight is worded as soon as it is over, so that its last state need not be kept."""

    def __init__(
        self, finder: BoutFinder, is_down: Callable[[Campaign, str], bool], name: Names
    ) -> None:
        self._finder, self._is_down, self._name = finder, is_down, name
        self._over: list[Fight] = []

    def follow(self, moment: Moment) -> None:
        self._over += map(self._fight, self._finder.follow(moment))

    def fights(self) -> list[Fight]:
        rest = map(self._fight, self._finder.rest())
        return sorted([*self._over, *rest], key=lambda each: each.steps[0])

    def _fight(self, bout: Bout) -> Fight:
        sides = bout.sides or (tuple(bout.named),)
        fighters = [who for side in sides for who in side]
        parts = [_n("{n} move", "{n} moves", len(bout.steps))]
        parts += [] if bout.over else [_("not over yet")]
        if outcome := list(self._outcome(bout.end, fighters)):
            parts.append(" ".join(outcome))
        elif bout.over:
            parts.append(_("Nobody falls."))
        death = any(bout.end.roster[who].status == "dead" for who in fighters)
        title = " – ".join(map(self._listed, sides))
        return Fight(title, " · ".join(parts), bout.steps, "bad" if death else "quiet")

    def _outcome(self, end: Campaign, fighters: Sequence[str]) -> Iterator[str]:
        dead = [who for who in fighters if end.roster[who].status == "dead"]
        active = [who for who in fighters if end.roster[who].status == "active"]
        down = [who for who in active if self._is_down(end, who)]
        if dead:
            yield _("Dead: {names}.", names=self._listed(dead))
        if down:
            yield _("Down: {names}.", names=self._listed(down))
        if (dead or down) and (standing := [who for who in active if who not in down]):
            yield _("Still standing: {names}.", names=self._listed(standing))

    def _listed(self, characters: Sequence[str]) -> str:
        return ", ".join(abridged(list(map(self._name, characters)), _MOST_NAMED))
