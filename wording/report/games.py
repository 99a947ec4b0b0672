"""A game's part in the report. It may refine this in its wording's `report` module, as `REPORT`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.timeline import Bout, Moment, Sides, bouts
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _n, say
from campaign_ledger.wording.narration import reason_text
from campaign_ledger.wording.page import Tone

_MOST_NAMED = 6


class Fight(NamedTuple):
    title: str
    outcome: str
    steps: Sequence[int]
    tone: Tone = "quiet"


class GameReport:
    leading_values: Sequence[str] = ()
    """Their charts come first."""
    score: str | None = None
    """The value that the standings go by."""

    def __init__(self, game: str) -> None:
        self.game = game

    def heading(self) -> str:
        return say(GAMES[self.game].title)

    def tab(self) -> str:
        """The heading in one word, for the menu."""
        return _("Fights")

    def reason(self, change: Changed, name: Names) -> str:
        return reason_text(change.kind, change.reason, change.note)

    def touched(self, before: Campaign, after: Campaign) -> Iterable[str]:
        """At least all whose sheet or points this game has changed. Fewer is quicker."""
        return after.roster

    def open_fights(self, campaign: Campaign) -> Iterable[Sides]:
        """By default, whatever the game has under way, among all whom its moves name."""
        return [()] if load_game(self.game).under_way(campaign) else []

    def bouts(self, moments: Sequence[Moment]) -> Iterable[Bout]:
        return bouts(moments, self.game, self.open_fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return False

    def fights(self, view: View, moments: Sequence[Moment]) -> Iterable[Fight]:
        for sides, steps, over in self.bouts(moments):
            named = (who for step in steps for who in moments[step].characters())
            sides = sides or (tuple(dict.fromkeys(named)),)
            title = " – ".join(_listed(side, view.campaign.name) for side in sides)
            end, fighters = moments[steps[-1]].campaign, [who for side in sides for who in side]
            parts = [_n("{n} move", "{n} moves", len(steps))]
            parts += [] if over else [_("not over yet")]
            if outcome := list(self._outcome(end, fighters, view.campaign.name)):
                parts.append(" ".join(outcome))
            elif over:
                parts.append(_("Nobody falls."))
            death = any(end.roster[who].status == "dead" for who in fighters)
            yield Fight(title, " · ".join(parts), steps, "bad" if death else "quiet")

    def _outcome(self, end: Campaign, fighters: Sequence[str], name: Names) -> Iterator[str]:
        dead = [who for who in fighters if end.roster[who].status == "dead"]
        active = [who for who in fighters if end.roster[who].status == "active"]
        down = [who for who in active if self.is_down(end, who)]
        if dead:
            yield _("Dead: {names}.", names=_listed(dead, name))
        if down:
            yield _("Down: {names}.", names=_listed(down, name))
        if (dead or down) and (standing := [who for who in active if who not in down]):
            yield _("Still standing: {names}.", names=_listed(standing, name))


def _listed(characters: Sequence[str], name: Names) -> str:
    return ", ".join(
        [*map(name, characters[:_MOST_NAMED]), *["…"] * (len(characters) > _MOST_NAMED)]
    )


@cache
def report_for(game: str) -> GameReport:
    wording = game_module(game, "wording")
    name = f"{wording.__name__}.report"
    if not (hasattr(wording, "__path__") and find_spec(name)):
        return GameReport(game)
    report: GameReport = import_module(name).REPORT
    return report
