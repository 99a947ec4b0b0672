"""What a server does unasked: auto-fire after a move that no desk has seen, and draws."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from campaign_ledger.application.automation import AUTO_FIRE
from campaign_ledger.application.club import Club
from campaign_ledger.application.drawer import Drawer
from campaign_ledger.domain.errors import CampaignError

_PAUSE = 1.0
_LOOKS_PER_LISTING = 60


class Sentry:
    """It polls the heads of the campaigns whose switch is on, whether or not anyone is looking.

    Listing them may open many files, so that is seldom done, and a worker says what it switches on.
    """

    def __init__(self, club: Club) -> None:
        self._club = club
        self._sizes: dict[str, int] = {}
        self._looks = 0
        self._drawer = Drawer(club)

    def watch(self, campaign: str) -> None:
        self._sizes.setdefault(campaign, 0)

    def look(self) -> None:
        if self._looks % _LOOKS_PER_LISTING == 0:
            for campaign in self._club.switched_on(AUTO_FIRE):
                self.watch(campaign)
        self._looks += 1
        for campaign, pulse in self._club.pulses(list(self._sizes)).items():
            # One campaign's trouble must not hold up the others.
            with suppress(CampaignError):
                if pulse.size != self._sizes[campaign] and (desk := self._club.desk(campaign)):
                    desk.carry_on()
                self._sizes[campaign] = pulse.size

    @contextmanager
    def on_duty(self) -> Iterator[None]:
        relieved = threading.Event()

        def keep_looking() -> None:
            while not relieved.wait(_PAUSE):
                for look in (self.look, self._drawer.look):
                    with suppress(CampaignError):
                        look()

        thread = threading.Thread(target=keep_looking, daemon=True)
        thread.start()
        try:
            yield
        finally:
            relieved.set()
            thread.join()
