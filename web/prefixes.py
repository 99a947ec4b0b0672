"""Several moves' fields in one form. Each set has a prefix, of which its templates know nothing."""

from html.parser import HTMLParser

from markupsafe import Markup, escape
from starlette.datastructures import FormData

_NAMING = {"name", "id", "for", "list", "data-field", "aria-describedby", "aria-labelledby"}


def prefixed(fields: Markup, prefix: str) -> Markup:
    writer = _Prefixing(prefix)
    writer.feed(fields)
    writer.close()
    return Markup().join(writer.pieces)


def unprefixed(posted: FormData, prefix: str) -> FormData:
    """One set's values, by the names that its own form gives them."""
    items = posted.multi_items()
    return FormData([(k.removeprefix(prefix), v) for k, v in items if k.startswith(prefix)])


class _Prefixing(HTMLParser):
    def __init__(self, prefix: str) -> None:
        super().__init__()
        self._prefix = prefix
        self.pieces: list[Markup] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        written = (
            Markup(' {}="{}{}"').format(name, self._prefix * (name in _NAMING), value or "")
            for name, value in attrs
        )
        self.pieces.append(Markup("<{}{}>").format(tag, Markup().join(written)))

    def handle_endtag(self, tag: str) -> None:
        self.pieces.append(Markup("</{}>").format(tag))

    def handle_data(self, data: str) -> None:
        self.pieces.append(escape(data))
