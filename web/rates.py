"""How much of a worker one seat may have."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from campaign_ledger.domain.messages import msg
from campaign_ledger.web.problems import Problem
from campaign_ledger.web.settings import AT_ONCE, Settings

_REMEMBERED = 10_000


@dataclass
class _Allowance:
    left: float
    at: float
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))


class Rates:
    """It is used from the event loop alone."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._seats: dict[Hashable, _Allowance] = {}

    @asynccontextmanager
    async def turn(self, seat: Hashable) -> AsyncIterator[None]:
        now, burst = time.monotonic(), self._settings.burst
        own = self._seats.pop(seat) if seat in self._seats else _Allowance(burst, now)
        self._seats[seat] = own
        if len(self._seats) > _REMEMBERED:
            del self._seats[next(iter(self._seats))]
        own.left, own.at = min(own.left + (now - own.at) * self._settings.per_second, burst), now
        if own.left < 1:
            raise too_fast()
        own.left -= 1
        async with own.turns:
            yield


def too_fast() -> Problem:
    return Problem(429, msg("Too many requests at once. Wait a moment, and try again."))
