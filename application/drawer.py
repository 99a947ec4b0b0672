"""The server's own draws."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from campaign_ledger.application.club import Club
from campaign_ledger.application.desk import Desk
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.storage.beacon_setting import BEACON

_LOOKS_PER_LISTING = 60
_LONGEST_PAUSE = 30


@dataclass
class _Awaited:
    beacon: Beacon
    failures: int = 0
    not_before: float = 0
    attempt: threading.Thread | None = None


class Drawer:
    """All that it needs is in the ledger, so a restart loses nothing. Every worker has one, and
    the write lock lets only the first of them draw a call.
    """

    def __init__(self, club: Club) -> None:
        self._club = club
        self._looks = 0
        self._listed: list[str] = []
        self._sizes: dict[str, int] = {}
        self._awaited: dict[str, _Awaited] = {}

    def look(self) -> None:
        """It never waits for a relay."""
        if self._looks % _LOOKS_PER_LISTING == 0:
            self._listed = self._club.switched_on(BEACON)
        self._looks += 1
        pulses = self._club.pulses({*self._listed, *self._awaited, *self._club.in_use()})
        self._sizes = {id: size for id, size in self._sizes.items() if id in pulses}
        for id, pulse in pulses.items():
            # One campaign's trouble must not hold up the others.
            with suppress(CampaignError):
                wanted = pulse.size != self._sizes.get(id) and self._is_watched(id)
                if wanted and (desk := self._club.desk(id)):
                    self._follow(desk)
                    self._sizes[id] = pulse.size
        for id, awaited in self._awaited.items():
            due = awaited.beacon.chain.due(awaited.beacon.round)
            busy = awaited.attempt and awaited.attempt.is_alive()
            if id in pulses and not busy and time.time() >= max(due, awaited.not_before):
                awaited.attempt = threading.Thread(
                    target=self._draw, args=[id, awaited], daemon=True
                )
                awaited.attempt.start()

    def _is_watched(self, id: str) -> bool:
        """One that a busy server has closed meanwhile must not be opened again for a look."""
        return id in self._awaited or id in self._listed or id in self._club.in_use()

    def _follow(self, desk: Desk) -> None:
        beacon, before = desk.ledger.view().ledger_state.beacon, self._awaited.get(desk.id)
        if not beacon.calls:
            self._awaited.pop(desk.id, None)
        elif before is None or before.beacon != beacon:
            self._awaited[desk.id] = _Awaited(beacon)
        if beacon.on and desk.id not in self._listed:
            self._listed.append(desk.id)
            if desk.setting(BEACON) != "on":
                desk.set(BEACON, "on")

    def _draw(self, id: str, awaited: _Awaited) -> None:
        from campaign_ledger.application.drawing import draw

        try:
            with suppress(CampaignError):
                if desk := self._club.desk(id):
                    draw(desk.ledger, wait=False)
        finally:
            # A round can be a few seconds late. A relay that is down is asked ever less often.
            awaited.failures += 1
            awaited.not_before = time.time() + min(
                max(awaited.failures - 5, 0) ** 2, _LONGEST_PAUSE
            )
