"""The duel game's part in the HTML report: each duel."""

from collections.abc import Iterator

from campaign_ledger.domain.duel.events import Challenged, ChallengeEvent, PointsChanged
from campaign_ledger.domain.duel.exchange_events import ExchangeBegan, FortuneKept, InDuel
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.events import Changed
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.duel.history import DuelRow, duels
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.projections.view import View
from campaign_ledger.wording.games import Names, word
from campaign_ledger.wording.language import _, _n
from campaign_ledger.wording.page import Tone
from campaign_ledger.wording.report.fights import Fight
from campaign_ledger.wording.report.games import GameReport
from campaign_ledger.wording.report.touched import changed


class DuelReport(GameReport):
    leading_values = ("duel.points", "duel.honor", "duel.vice")
    score = "duel.points"

    def heading(self) -> str:
        return _("Duels")

    def tab(self) -> str:
        return self.heading()

    def reason(self, change: Changed, name: Names) -> str:
        text = super().reason(change, name)
        if isinstance(change, PointsChanged) and change.opponent:
            return _("{reason}, against {name}", reason=text, name=name(change.opponent))
        return text

    def touched(self, before: Campaign, after: Campaign) -> Iterator[str]:
        old, new = SEASON.of(before), SEASON.of(after)
        yield from changed(old.duellists, new.duellists)
        for ours, others in ((old.duels, new.duels), (new.duels, old.duels)):
            yield from (who for duel in ours if duel not in others for who in duel.parties)

    def fight_list(self, view: View) -> "_Affairs":
        return _Affairs(view)


class _Affairs:
    """Each challenge, with its answer, the declarations that were fired, and the shooting."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._step_of_move: dict[int, int] = {}
        self._steps: list[set[int]] = []
        self._of_pair: dict[tuple[str, str], set[int]] = {}
        self._of_duellist: dict[str, set[int]] = {}

    def follow(self, moment: Moment) -> None:
        step = self._step_of_move[moment.version.number] = moment.step
        for event in moment.version.events() if "duel" in moment.games else ():
            if isinstance(event, Challenged):
                self._steps.append(set())
                self._of_pair[event.challenger, event.challenged] = self._steps[-1]
            if isinstance(event, ChallengeEvent):
                self._of_pair[event.challenger, event.challenged].add(step)
            elif isinstance(event, ExchangeBegan):
                steps = self._of_pair[event.challenger, event.challenged]
                self._of_duellist[event.challenger] = self._of_duellist[event.challenged] = steps
                steps.update((step, *(self._step_of_move[move] for move in event.declarations)))
            elif isinstance(event, InDuel | FortuneKept) and event.who in self._of_duellist:
                self._of_duellist[event.who].add(step)

    def fights(self) -> Iterator[Fight]:
        for row, steps in zip(duels(self._view), self._steps, strict=True):
            title = f"{row['challenger']} – {row['challenged']}"
            tone: Tone = "bad" if row["outcome"] == "death" else "quiet"
            yield Fight(title, _outcome(row), sorted(steps), tone)


def _outcome(row: DuelRow) -> str:
    parts = [word(f"duel.outcome-{row['outcome']}")]
    if row["exchanges"]:
        parts.insert(0, _n("{n} exchange", "{n} exchanges", len(row["exchanges"])))
    if row["winner"]:
        parts.append(_("{name} wins.", name=row["winner"]))
    return " · ".join(parts)


REPORT = DuelReport("duel")
