"""A game's part in the report. It may refine this in its wording's `report` module, as `REPORT`."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.bouts import BoutFinder, DeclaredBouts, Sides
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.narration import reason_text
from campaign_ledger.wording.report.fights import FightList, WordedBouts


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

    def bout_finder(self) -> BoutFinder:
        return DeclaredBouts(self.game, self.open_fights)

    def is_down(self, campaign: Campaign, who: str) -> bool:
        return False

    def fight_list(self, view: View) -> FightList:
        return WordedBouts(self.bout_finder(), self.is_down, view.campaign.name)


@cache
def report_for(game: str) -> GameReport:
    wording = game_module(game, "wording")
    name = f"{wording.__name__}.report"
    if not (hasattr(wording, "__path__") and find_spec(name)):
        return GameReport(game)
    report: GameReport = import_module(name).REPORT
    return report
