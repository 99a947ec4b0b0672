"""The states after the last few moves, which are what most corrections go back to."""

from collections import deque

from campaign_ledger.projections.source import Snapshot

_KEPT = 32


class LatestStates:
    """They share their structure, so keeping them is cheap.

    As with stored snapshots, a `View` passes over any that a later correction has put out of use.
    """

    def __init__(self) -> None:
        self._states: deque[Snapshot] = deque(maxlen=_KEPT)

    def add(self, state: Snapshot) -> None:
        self._states.appendleft(state)

    def upto(self, seq: int) -> Snapshot | None:
        return next((each for each in self._states if each.seq <= seq), None)
