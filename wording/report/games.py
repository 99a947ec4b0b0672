"""A game's part in the report. It may refine this in its wording's `report` module, as `REPORT`."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.timeline import Moment, bouts
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _, _n, say
from campaign_ledger.wording.page import Block, Tone

_MOST_NAMED = 6


class Fight(NamedTuple):
    title: str
    outcome: str
    steps: Sequence[int]
    tone: Tone = "quiet"


class GameReport:
    leading_values: Sequence[str] = ()
    """Their charts come first."""

    def __init__(self, game: str) -> None:
        self.game = game

    def heading(self) -> str:
        return say(GAMES[self.game].title)

    def tab(self) -> str:
        """The heading in one word, for the menu."""
        return _("Fights")

    def standings(self, campaign: Campaign) -> Iterable[Block]:
        return ()

    def fights(self, view: View, moments: Sequence[Moment]) -> Iterable[Fight]:
        for steps in bouts(moments, self.game):
            parties = dict.fromkeys(who for step in steps for who in moments[step].characters())
            names = list(map(view.campaign.name, parties))
            title = ", ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))
            yield Fight(title, _n("{n} move", "{n} moves", len(steps)), steps)


def report_for(game: str) -> GameReport:
    wording = game_module(game, "wording")
    name = f"{wording.__name__}.report"
    if not (hasattr(wording, "__path__") and find_spec(name)):
        return GameReport(game)
    report: GameReport = import_module(name).REPORT
    return report
