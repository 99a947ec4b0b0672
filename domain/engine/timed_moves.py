"""A move whose place among others depends on when each was made. No decision has a clock."""

from collections.abc import Callable
from typing import Self

from campaign_ledger.domain.engine.history import History
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign


class Timed(Move):
    def placed(self, at: str, before: Campaign, history: Callable[[], History]) -> Self:
        """With whatever follows from the clock filled in. `at` is the time of its recording."""
        raise NotImplementedError


def is_earlier(time: str, other: str) -> bool:
    """A time with no zone counts as it is written."""
    return time.removesuffix("Z") < other.removesuffix("Z")
