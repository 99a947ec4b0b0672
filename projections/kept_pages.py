"""A source that keeps the entries that it has lately read, for work that reads them again."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import cast

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.source import Sight, Source

PAGE = 256
"""Entries that are read and kept together."""


def keeping(source: Source, sight: Sight, entries: int, read: EventReader = read_event) -> Source:
    """About so many `entries` are kept, as `sight` and `read` give them. All else is passed on."""
    return cast("Source", _KeptPages(source, sight, read, entries // PAGE))


class _KeptPages:
    def __init__(self, source: Source, sight: Sight, read: EventReader, pages: int) -> None:
        self._source, self._sight, self._read = source, sight, read
        self._page = lru_cache(pages)(self._read_page)

    def __getattr__(self, name: str) -> object:
        return getattr(self._source, name)

    def entries(
        self,
        after: int,
        upto: int,
        sight: Sight,
        kinds: Collection[str] | None = None,
        read: EventReader = read_event,
    ) -> Iterator[Entry]:
        if (sight, kinds, read) == (self._sight, None, self._read) and upto <= sight.as_of:
            while 0 <= after < upto and (part := self._page(after // PAGE)[after % PAGE :]):
                yield from part[: upto - after]
                after += len(part)
        if after < upto:
            yield from self._source.entries(after, upto, sight, kinds, read)

    def _read_page(self, number: int) -> Sequence[Entry]:
        """Empty if one is bad: it may be none of those that are wanted."""
        after, upto = number * PAGE, min((number + 1) * PAGE, self._sight.as_of)
        try:
            return list(self._source.entries(after, upto, self._sight, None, self._read))
        except LedgerError:
            return ()
