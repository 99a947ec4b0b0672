"""Every move in words, with the versions that corrections have replaced."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic_core import to_json

from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.projections.auditing.index import index_of
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.projections.view import View
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.lines import Lines, Paragraph, filled


class _ToldMove(NamedTuple):
    number: int
    at: str
    lines: Paragraph
    who: list[int]
    earlier: list[Paragraph]


class Chronicle:
    def __init__(self, view: View, lines: Lines, places: Mapping[str, int]) -> None:
        self.settled: list[int] = []
        """The steps of settled disputes: their claims, and the GM's answers."""
        self._lines, self._places = lines, places
        self._known = index_of(view).known
        self._open_disputes = {each.move for each in view.ledger_state.disputes}
        self._told: deque[_ToldMove] = deque()

    def follow(self, moment: Moment) -> None:
        version, told = moment.version, self._lines.of_move
        lines = told(self._known(version, moment.before))
        who = [self._places[each] for each in moment.named]
        earlier = list(map(told, moment.earlier))
        self._told.append(_ToldMove(version.number, moment.at, lines, who, earlier))
        disputing = any(type(event) in (Disputed, Settled) for event in version.events())
        if disputing and version.number not in self._open_disputes:
            self.settled.append(moment.step)

    def stored_in(self, blocks: Blocks) -> Iterator[bytes]:
        """Each move as JSON. They are given once, as they take much memory."""
        while self._told:
            number, at, lines, who, earlier = self._told.popleft()
            move = {"number": number, "at": at, "lines": blocks.lines(lines), "who": who}
            yield to_json(move | filled({"earlier": list(map(blocks.lines, earlier))}))
