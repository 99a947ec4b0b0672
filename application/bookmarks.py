"""Where the last post began and ended. The console and the command line share it."""

from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter

from campaign_ledger.domain.engine.names import GM, PUBLIC
from campaign_ledger.storage import Ledger
from campaign_ledger.wording.markups.forums import Format


class Style(NamedTuple):
    """How a post is made, so that it can be made again."""

    form: Format = "bbcode"
    limit: int | None = None
    standings: bool = False
    roster: bool = False
    rules: bool = False
    private: bool = False


class Bookmark(NamedTuple):
    began: int
    """The entry after which the post began."""
    ended: int
    style: Style = Style()


class Bookmarks:
    """Each viewer has their own, so a private message does not move the thread's."""

    def __init__(self, ledger: Ledger, viewer: str = PUBLIC) -> None:
        self._ledger = ledger
        self._viewer = viewer

    def last(self) -> Bookmark | None:
        with self._ledger.desk_rows() as rows:
            settings = rows.settings()
        span, style = (settings.get(self._name(each), "") for each in ("bookmark", "style"))
        found = None
        with suppress(ValueError):
            # A salvaged ledger can be shorter than its bookmark.
            began, ended = (min(int(each), self._ledger.view().size) for each in span.split())
            found = Bookmark(began, ended)
            found = Bookmark(began, ended, TypeAdapter(Style).validate_json(style))
        return found

    def keep(self, began: int, ended: int, style: Style) -> None:
        span, kept = self._name("bookmark"), self._name("style")
        with self._ledger.desk_batch() as (_, rows):
            rows.set(span, f"{began} {ended}")
            rows.set(kept, TypeAdapter(Style).dump_json(style).decode())

    def _name(self, what: str) -> str:
        if self._viewer == PUBLIC:
            return f"post.{what}"
        return f"post.{what}.{GM if self._viewer == GM else self._viewer.encode().hex()}"
