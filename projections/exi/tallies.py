"""What is counted of Exi's fights, spells and checks."""

from collections.abc import Collection

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.exi.events.characters import (
    DayBegan,
    Fell,
    HealthChanged,
    Judged,
    Tried,
)
from campaign_ledger.domain.exi.events.fights import FightBegan, FightEnded, RoundBegan, Struck
from campaign_ledger.domain.exi.events.sheets import ItemUsed
from campaign_ledger.projections.tallies import MoveCounter, Scoring, Tallies

_BLOWS = ("blow", "harmed", "executed")
_TRIES = {"check": "checks", "ability": "checks", "spell": "casts"}


class _Counter(MoveCounter):
    def __init__(self, tallies: Tallies, move: int) -> None:
        super().__init__(tallies, move)
        self._trying: Tried | None = None
        self._striker: dict[str, str] = {}

    def see(self, event: Event, seq: int) -> None:
        tallies = self.tallies
        match event:
            case Tried(who=who, targets=targets):
                self._trying = event
                self._striker |= dict.fromkeys(targets, who)
            case ItemUsed(who=who, targets=targets):
                self._striker |= dict.fromkeys(targets, who)
            case Struck(who=who, target=target):
                self._striker[target] = who
            case Judged(who=who, result=result) if self._trying and self._trying.who == who:
                if tally := _TRIES.get(self._trying.what):
                    tallies.attempt(who, tally, succeeded=result == "success")
                self._trying = None
            case RoundBegan() | DayBegan():
                self._striker.clear()
            case HealthChanged(who=who, change=change, reason=reason) if reason in _BLOWS:
                tallies.hurt(who, self._striker.get(who), -change)
            case HealthChanged(who=who, change=change, reason="drained"):
                tallies.hurt(who, None, -change)
            case Fell(who=who):
                tallies.downed(who, self._striker.get(who))
            case FightBegan(sides=sides):
                tallies.groups |= {_side(self.move, n): set(each) for n, each in enumerate(sides)}
            case FightEnded():
                tallies.won(self._victors(event))

    def _victors(self, ended: FightEnded) -> Collection[str]:
        """Under the first rules, the event names only those who were left standing."""
        sides = [self.tallies.groups.pop(_side(ended.fight, n), set()) for n in range(2)]
        if ended.victors is not None:
            return ended.victors
        side = next((each for each in sides if each.intersection(ended.winners)), set())
        return side - self.tallies.gone


def _side(fight: int, number: int) -> str:
    return f"exi.{fight}.{number}"


class ExiScoring(Scoring):
    counter = _Counter
    counted = (
        *(Tried, Judged, ItemUsed, Struck, HealthChanged, Fell),
        *(RoundBegan, DayBegan, FightBegan, FightEnded),
    )


SCORING = ExiScoring()
