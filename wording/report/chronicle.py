"""Every move in words, with the versions that corrections have replaced."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic_core import to_json

from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.projections.auditing.rolls import is_roll
from campaign_ledger.projections.known_sums import KnownSums
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.projections.view import View
from campaign_ledger.wording.report.blocks import Blocks, filled


class _ToldMove(NamedTuple):
    number: int
    at: str
    lines: list[bytes]
    who: list[int]
    earlier: list[list[bytes]]


class Chronicle:
    def __init__(self, view: View, blocks: Blocks, places: Mapping[str, int]) -> None:
        self.rolls: list[int] = []
        """The entries of all rolls, in any version of a move."""
        self.settled: list[int] = []
        """The steps of settled disputes: their claims, and the GM's answers."""
        self._blocks, self._places = blocks, places
        self._known = KnownSums(view)
        self._open_disputes = {each.move for each in view.ledger_state.disputes}
        self._told: deque[_ToldMove] = deque()

    def follow(self, moment: Moment) -> None:
        version, told = moment.version, self._blocks.told
        lines = told(self._known(version, moment.before))
        who = [self._places[each] for each in moment.named]
        earlier = list(map(told, moment.earlier))
        self._told.append(_ToldMove(version.number, moment.at, lines, who, earlier))
        entries = (entry for each in (*moment.earlier, version) for entry in each.entries)
        self.rolls += (entry.seq for entry in entries if is_roll(entry))
        disputing = any(type(event) in (Disputed, Settled) for event in version.events())
        if disputing and version.number not in self._open_disputes:
            self.settled.append(moment.step)

    def moves(self) -> Iterator[bytes]:
        """Each as JSON. They are given once, since a long campaign's take much memory."""
        store = self._blocks.store
        while self._told:
            number, at, lines, who, earlier = self._told.popleft()
            move = {"number": number, "at": at, "lines": list(map(store, lines)), "who": who}
            yield to_json(move | filled({"earlier": [list(map(store, each)) for each in earlier]}))
