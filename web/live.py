"""Server-sent events. A worker hears of others' moves by one poll of the heads that it watches."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi.concurrency import run_in_threadpool
from sse_starlette import EventSourceResponse

from campaign_ledger.application.club import Club, Pulse
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.web.rates import too_fast
from campaign_ledger.web.settings import MOST_STREAMS
from campaign_ledger.web.visits import Visit

_POLL = 0.25


class Watcher:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._streams: Counter[tuple[str, str]] = Counter()
        self._pulses: dict[str, Pulse] = {}
        self._news: dict[str, asyncio.Event] = {}

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_POLL)
            if watched := {campaign for campaign, _ in self._streams}:
                # While the store is away there is no news. Streams go on when it is back.
                with suppress(LedgerError):
                    self._tell(await run_in_threadpool(self._club.pulses, watched))

    def stream(self, visit: Visit) -> EventSourceResponse:
        if self._streams[visit.desk.id, visit.guest.tag] >= MOST_STREAMS:
            raise too_fast()
        return EventSourceResponse(self._events(visit), headers={"Cache-Control": "no-store"})

    def _tell(self, pulses: dict[str, Pulse]) -> None:
        before, self._pulses = self._pulses, pulses
        for campaign in [each for each in self._news if pulses.get(each) != before.get(each)]:
            self._news.pop(campaign).set()

    async def _events(self, visit: Visit) -> AsyncIterator[dict[str, object]]:
        """They say only that the ledger has changed, or this seat's own requests."""
        campaign, seat = visit.desk.id, Counter([(visit.desk.id, visit.guest.tag)])
        told, changes = visit.request.headers.get("last-event-id"), None
        mark: str | None = None
        self._streams += seat
        try:
            pulse = (await run_in_threadpool(self._club.pulses, [campaign])).get(campaign)
            while pulse:
                stale = str(pulse.size) != told
                if pulse.changes != changes:
                    marked, mark = mark, await run_in_threadpool(_mark, visit)
                    stale, changes = stale or marked not in (None, mark), pulse.changes
                if mark is None:
                    return
                if stale:
                    told = str(pulse.size)
                    yield {
                        "id": told,
                        "retry": 1000,
                        "data": json.dumps({"size": pulse.size, "requests": mark}),
                    }
                pulse = await self._after(campaign, pulse)
        except LedgerError:
            return
        finally:
            self._streams -= seat

    async def _after(self, campaign: str, known: Pulse) -> Pulse:
        while (pulse := self._pulses.get(campaign, known)) <= known:
            await self._news.setdefault(campaign, asyncio.Event()).wait()
        return pulse


def _mark(visit: Visit) -> str | None:
    """None once the invitation is revoked."""
    return (
        visit.desk.mark(visit.guest, ticket=visit.ticket)
        if visit.desk.admit(visit.guest.token)
        else None
    )
