"""A place in a typed roll, and the refusal that points at it."""

import re

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message


class Scanner:
    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.position):
            self.position = found.end()
        return found

    def unreadable(self, why: Message, position: int | None = None) -> BadInput:
        rest = self.source[self.position if position is None else position :].lstrip()
        return BadInput(
            "Cannot read the roll “{before}▸{after}”. {why}",
            before=self.source[: len(self.source) - len(rest)][-40:],
            after=rest[:40],
            why=why,
        )


def whole_number(digits: str) -> int:
    # Ten digits are past every limit, and int() refuses thousands of them.
    return int(digits.lstrip("0")[:10] or "0")
