"""A long post, cut into numbered messages that each fit a limit."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.forums import Format, Passage, Private, Verbatim, marked_up
from campaign_ledger.wording.page import Block, Line, Table

Paragraph = Sequence[Passage]
"""What belongs together, such as one move. It is cut only if it fits no part by itself."""

_MOST_PARTS = 99_999


def in_parts(paragraphs: Sequence[Paragraph], form: Format, limit: int | None) -> list[str]:
    whole = marked_up((each for paragraph in paragraphs for each in paragraph), form)
    if limit is None or _length(whole) <= limit:
        return [whole]

    def size(passages: Paragraph) -> int:
        return _length(marked_up(passages, form))

    label = size([_label(_MOST_PARTS, _MOST_PARTS)])
    room = limit - label
    uncut = [each for paragraph in paragraphs for each in paragraph if isinstance(each, Verbatim)]
    if (least := max((size([each]) for each in uncut), default=0)) > room:
        raise BadInput(
            "A part of {limit} characters cannot hold the checkpoint. Give at least {least}.",
            limit=limit,
            least=least + label,
        )
    parts: list[list[Passage]] = []
    used = room
    for piece in _pieces(paragraphs, lambda passages: size(passages) <= room):
        if used + size(piece) > room:
            parts.append([])
            used = 0
        parts[-1] += piece
        used += size(piece)
    kept = [part for part in map(_trimmed, parts) if part]
    return [marked_up([_label(n, len(kept)), *part], form) for n, part in enumerate(kept, 1)]


def _length(text: str) -> int:
    """As the chats count, to whom an emoji is two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _label(n: int, of: int) -> Line:
    return Line(_("Part {n}/{of}", n=n, of=of), "quiet")


def _trimmed(part: list[Passage]) -> list[Passage]:
    filled = [n for n, each in enumerate(part) if each != Line()]
    return part[filled[0] : filled[-1] + 1] if filled else []


def _pieces(
    paragraphs: Iterable[Paragraph], fits: Callable[[Paragraph], bool]
) -> Iterator[Paragraph]:
    for paragraph in filter(None, paragraphs):
        if fits(paragraph):
            yield paragraph
        elif len(paragraph) > 1:
            yield from _pieces(([each] for each in paragraph), fits)
        else:
            yield from _pieces(([each] for each in _halves(paragraph[0])), fits)


def _halves(passage: Passage) -> Sequence[Passage]:
    if isinstance(passage, Private):
        blocks = passage.blocks if len(passage.blocks) > 1 else _block_halves(passage.blocks[0])
        middle = len(blocks) // 2 or 1
        halves = blocks[:middle], blocks[middle:]
        return [passage._replace(blocks=half) for half in halves if half]
    assert not isinstance(passage, Verbatim)
    return _block_halves(passage)


def _block_halves(block: Block) -> Sequence[Block]:
    if isinstance(block, Table):
        if middle := len(block.rows) // 2:
            return [
                block._replace(rows=rows) for rows in (block.rows[:middle], block.rows[middle:])
            ]
        return [Line(" · ".join(str(cell) for row in block.rows for cell in row if cell != ""))]
    text = block.text
    if len(text) <= len("│ ab"):
        raise BadInput("The limit is too small for this post. Give a larger one.")
    middle = len(text) // 2 + 1
    spaces = [n for n, each in enumerate(text) if each.isspace() and len("│ a") < n < len(text) - 1]
    cut = min(spaces, key=lambda n: abs(n - middle), default=middle)
    # The bar keeps the rest of somebody's text from passing for a line of the ledger's.
    rest = block._replace(text=f"│ {text[cut:].lstrip()}", entry=None)
    return [block._replace(text=text[:cut]), rest]
