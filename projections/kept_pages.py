"""A source that keeps the entries that it has lately read, for work that reads them again."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import cast

from campaign_ledger.domain.engine.entries import Entry, EventReader
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.source import Sight, Source


class KeptPages:
    """It keeps entries as one `sight` and `read` give them. All else is passed on."""

    def __init__(
        self, source: Source, sight: Sight, *, page: int, pages: int, read: EventReader = read_event
    ) -> None:
        """`page` entries are read together."""
        self._source, self._sight, self._read, self._length = source, sight, read, page
        self._page = lru_cache(pages)(self._read_page)

    def as_source(self) -> Source:
        return cast("Source", self)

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
            length = self._length
            while 0 <= after < upto and (part := self._page(after // length)[after % length :]):
                yield from part[: upto - after]
                after += len(part)
        if after < upto:
            yield from self._source.entries(after, upto, sight, kinds, read)

    def _read_page(self, number: int) -> Sequence[Entry]:
        """Empty if one is bad: it may be none of those that are wanted."""
        after = number * self._length
        upto = min(after + self._length, self._sight.as_of)
        try:
            return list(self._source.entries(after, upto, self._sight, None, self._read))
        except LedgerError:
            return ()
