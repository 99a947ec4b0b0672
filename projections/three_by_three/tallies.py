"""What is counted of 3x3's fights and checks."""

from collections.abc import Collection

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.three_by_three.events import Attacked, Checked
from campaign_ledger.domain.three_by_three.fight_events import FightEnded
from campaign_ledger.domain.three_by_three.sheet_events import Downed, HitsChanged
from campaign_ledger.projections.tallies import MoveCounter, Scoring, Tallies


class _Counter(MoveCounter):
    def __init__(self, tallies: Tallies, move: int) -> None:
        super().__init__(tallies, move)
        self._striker: dict[str, str] = {}

    @property
    def _down(self) -> set[str]:
        return self.tallies.groups.setdefault("3x3.down", set())

    def see(self, event: Event, seq: int) -> None:
        match event:
            case Attacked(who=who, strike=strike):
                self._striker[strike.target] = who
            case HitsChanged(who=who, change=change):
                if event.total:
                    self._down.discard(who)
                if event.reason != "adjusted":
                    self.tallies.hurt(who, event.attacker, -change)
            case Downed(who=who):
                self._down.add(who)
                self.tallies.downed(who, self._striker.get(who))
            case Checked(who=who, success=success):
                self.tallies.attempt(who, "checks", succeeded=success)
            case FightEnded():
                self.tallies.won(self._victors(event))

    def _victors(self, ended: FightEnded) -> Collection[str]:
        """The first rules knew no sides, and named nobody: the last one standing has won."""
        if ended.victors is not None:
            return ended.victors
        standing = set(ended.fighters) - self._down - self.tallies.gone
        return standing if len(standing) == 1 else ()


class ThreeByThreeScoring(Scoring):
    counter = _Counter
    counted = (Attacked, HitsChanged, Downed, Checked, FightEnded)


SCORING = ThreeByThreeScoring()
