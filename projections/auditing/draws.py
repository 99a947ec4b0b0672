"""Finding the draw that a roll belongs to."""

from bisect import bisect_left
from itertools import takewhile

from campaign_ledger.domain.beacon.draws import Draw, Draws, uncalled_roll
from campaign_ledger.domain.beacon.moves import BeaconOff, BeaconOn, Called
from campaign_ledger.domain.beacon.refusals import refusal_holds
from campaign_ledger.domain.dice.throwers import EnteredDice
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.ledger_state import Beacon, LedgerState
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.turns import Drawn
from campaign_ledger.domain.errors import Damaged
from campaign_ledger.projections.view import View


class DrawFinder:
    """A call is followed once, however many of its rolls are asked about."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._kinds: dict[type[Event], list[Entry]] = {}
        self._followed: dict[int, dict[int, Draw] | Damaged] = {}

    def draw_of(self, roll: Entry) -> Draw | None:
        """None for a roll that was not called. Raises `Damaged` if it should have been."""
        on = self._latest(BeaconOn, roll.seq)
        if on is None or roll.slot is None:
            return None
        call = self._latest(Called, roll.seq)
        if call and (draw := self._draws_of(call).get(roll.move)):
            return draw
        off = self._latest(BeaconOff, roll.seq)
        if off and off.seq > on.seq:
            return None
        raise uncalled_roll(roll.seq)

    def drawn_as(self, call: int) -> int | None:
        """The move that a call came to, once it is drawn."""
        first = self._latest(Called, call + 1)
        found = self._draws_of(first) if first else {}
        return next((move for move, draw in found.items() if draw.call == call), None)

    def first_call(self, draw: Draw) -> Entry:
        call = self._latest(Called, draw.call + 1)
        assert call
        return call

    def switch_before(self, seq: int) -> Entry | None:
        return self._latest(BeaconOn, seq)

    def _latest(self, kind: type[Event], before: int) -> Entry | None:
        if kind not in self._kinds:
            self._kinds[kind] = list(self._view.entries(0, [kind.kind]))
        place = bisect_left(self._kinds[kind], before, key=lambda each: each.seq)
        return self._kinds[kind][place - 1] if place else None

    def _draws_of(self, call: Entry) -> dict[int, Draw]:
        if call.seq not in self._followed:
            try:
                self._followed[call.seq] = self._follow(call)
            except Damaged as error:
                self._followed[call.seq] = error
        if isinstance(found := self._followed[call.seq], Damaged):
            raise found
        return found

    def _follow(self, call: Entry) -> dict[int, Draw]:
        draws, found = Draws(self._beacon_before(call.seq), self._refusal_holds), {}
        moves = self._view.written(call.seq - 1)
        for written in takewhile(lambda each: each.number == call.seq or draws.beacon.calls, moves):
            if draw := draws.move(written):
                found[written.number] = draw
        return found

    def _beacon_before(self, seq: int) -> Beacon:
        state = LedgerState()
        found = filter(None, (self._latest(kind, seq) for kind in (BeaconOn, BeaconOff)))
        for entry in sorted(found, key=lambda each: each.seq):
            state = entry.entered_in(state)
        beacon, last = state.beacon, self._latest(Drawn, seq)
        if last and isinstance(last.event, Drawn):
            rounds = {last.event.chain or Beacon().chain.hash: last.event.round}
            return beacon._replace(last_rounds=rounds)
        return beacon

    def _refusal_holds(self, call: MoveEntries, refusal: MoveEntries) -> bool:
        """On the state of that moment, with all that the viewer has learnt since."""
        source, viewer = self._view.source, self._view.viewer
        snapshots = None if viewer == GM else lambda upto: None
        then = View(source, viewer, refusal.number - 1, snapshots=snapshots)
        then.sight = self._view.sight
        return refusal_holds(call, refusal, then.campaign, then.ledger_state, EnteredDice)
