"""What a read gives a door."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from campaign_ledger.domain.messages import Message
from campaign_ledger.wording.page import Block


class Answer(NamedTuple):
    """Only the form that is asked for is worked out."""

    data: Callable[[], object]
    """For `--json`. An iterator is written as a list, without being held in memory."""
    page: Callable[[], Iterable[Block] | str]
    """Blocks, or text that is already in its final form."""
    exit_code: int = 0
    warnings: Iterable[Message] = ()
