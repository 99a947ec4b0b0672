"""All the campaigns that one server has."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from typing import cast

from campaign_ledger.application.demo import play_demo
from campaign_ledger.application.desk import Desk
from campaign_ledger.application.guests import Guest, digest_of
from campaign_ledger.application.scripts import LineReader
from campaign_ledger.domain.campaign.course import Language
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.ledgers import Hosted, Pulse
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.shelves import shelf_at

__all__ = ["Club", "Hosted", "Pulse"]

_LONGEST_NAME = 40
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)?")
"""Windows has no files of these names."""


class Club:
    """Threads may share one. It keeps nothing that another process needs."""

    def __init__(self, location: str) -> None:
        """A ledger's file, which need not exist yet; a folder of them; or a PostgreSQL URL."""
        self._shelf = shelf_at(location)
        self._guard = threading.Lock()
        self._open: OrderedDict[str, tuple[Desk, object]] = OrderedDict()

    def campaigns(self) -> list[Hosted]:
        return sorted(self._shelf.hosted(), key=lambda each: (each.title or "", each.id))

    def has_room(self) -> bool:
        return self._shelf.has_room()

    def create(self, title: str, lang: str, rulings: Mapping[str, str]) -> Desk:
        def start(place: str) -> None:
            Ledger.create(place, title, rulings=rulings, lang=cast("Language", lang)).close()

        name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_NAME].rstrip("-")
        name = "campaign" if _DEVICES.fullmatch(name) else name
        return self._start(lambda: self._shelf.place_for(name), start)

    def create_demo(self, read_line: LineReader) -> Desk:
        return self._start(self._shelf.place_for_demo, lambda place: play_demo(place, read_line))

    def desk(self, id: str) -> Desk | None:
        with self._guard:
            if id in self._open:
                desk, identity = self._open[id]
                if identity == self._shelf.identity(id):
                    self._open.move_to_end(id)
                    return desk
                self._open.pop(id)[0].ledger.close()
        ledger = self._shelf.open(id) if re.fullmatch("[0-9a-f]{16}", id) else None
        return self._kept(ledger) if ledger else None

    def find(self, token: str) -> tuple[Desk, Guest] | None:
        """By the token alone: a copy has its original's invitations, under another id."""
        for id in self._shelf.may_know(digest_of(token)):
            if (desk := self.desk(id)) and (guest := desk.admit(token)):
                return desk, guest
        return None

    def pulses(self, ids: Collection[str]) -> dict[str, Pulse]:
        """A campaign that is gone has none."""
        return self._shelf.pulses(ids, lambda id: desk.ledger if (desk := self.desk(id)) else None)

    def in_use(self) -> list[str]:
        """The campaigns that this process has open."""
        with self._guard:
            return list(self._open)

    def switched_on(self, name: str) -> list[str]:
        """The campaigns in which this switch is on."""
        return self._shelf.with_setting(name, "on")

    def close(self) -> None:
        with self._guard:
            while self._open:
                self._open.popitem()[1][0].ledger.close()
        self._shelf.close()

    def _kept(self, ledger: Ledger) -> Desk:
        """A desk that is dropped still serves whoever is using it."""
        with self._guard:
            new = Desk(ledger), self._shelf.identity(ledger.id)
            desk, _ = self._open.setdefault(ledger.id, new)
            if desk.ledger is not ledger:
                ledger.close()
            if len(self._open) > self._shelf.most_open:
                self._open.popitem(last=False)[1][0].ledger.close()
            return desk

    def _start(self, free_place: Callable[[], str], start: Callable[[str], object]) -> Desk:
        place = free_place()
        while True:
            try:
                start(place)
                break
            except LedgerError:
                # Another worker may have taken the name meanwhile.
                if place == (place := free_place()):
                    raise
        with Ledger.open(place) as ledger:
            desk = self.desk(ledger.id)
        assert desk
        return desk
