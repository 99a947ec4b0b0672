"""Lines of text as the page's script reads them, with their dice, links and times marked."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from pydantic_core import to_json

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.report.dice import ToldDice
from campaign_ledger.wording.report.marks import Marks, cut_at_marks, marks_of
from campaign_ledger.wording.report.recent import Recent

Paragraph = tuple[bytes, ...]
"""Each line as JSON."""

BLANK = Line()


class Lines:
    """The audits of a move's rolls all tell that move again, so what was lately worded is kept."""

    def __init__(self, name: Names) -> None:
        self._name = name
        self._dice = ToldDice(name)
        self._told: Recent[list[Line]] = Recent(256)
        self._marks: Recent[Marks] = Recent(256)
        self._lines: Recent[bytes] = Recent(4096)
        self._paragraphs: Recent[Paragraph] = Recent(1024)

    def tell(self, version: MoveEntries) -> list[Line]:
        key = _key(version)
        return self._told.get(key) or self._told.keep(key, tell(version, self._name))

    def marks(self, version: MoveEntries) -> Marks:
        key = _key(version)
        return self._marks.get(key) or self._marks.keep(key, marks_of(version))

    def of_move(self, version: MoveEntries) -> Paragraph:
        """From now on, its dice are marked in any line that shows them."""
        lines, marks = self.tell(version), self.marks(version)
        self._dice.note(version, lines)
        return tuple(self.line(each, marks) for each in lines if each != BLANK)

    def paragraphs(self, lines: Iterable[Line], marks: Marks) -> list[Paragraph]:
        runs = (tuple(run) for blank, run in groupby(lines, BLANK.__eq__) if not blank)
        return [self._paragraph(each, marks) for each in runs]

    def line(self, line: Line, marks: Marks | None = None) -> bytes:
        used = {words: mark for words, mark in marks.items() if words in line.text} if marks else {}
        key = (line, *used.values())
        return self._lines.get(key) or self._lines.keep(key, self._json(line, used))

    def _paragraph(self, lines: tuple[Line, ...], marks: Marks) -> Paragraph:
        key, kept = (lines, *marks.values()), self._paragraphs
        return kept.get(key) or kept.keep(key, tuple(self.line(each, marks) for each in lines))

    def _json(self, line: Line, marks: Marks) -> bytes:
        dice = self._dice.in_line(line)
        parts = (dice and dice.cut_from(line.text)) or [defused(line.text)]
        if marks:
            pieces = (
                cut_at_marks(each, marks) if isinstance(each, str) else [each] for each in parts
            )
            parts = [part for piece in pieces for part in piece]
        fields = {
            "tone": line.tone if line.tone != "plain" else None,
            "entry": line.entry,
            "inner": line.indent > 1,
            "secret": line.secret,
        }
        return to_json({"text": parts if len(parts) > 1 else parts[0], **filled(fields)})


def _key(version: MoveEntries) -> tuple[int, int | None, int]:
    """A version has more events once its sealed sums have been worked out."""
    return version.number, version.revised_at, sum(e.event is not None for e in version.entries)


def filled(fields: Mapping[str, object]) -> dict[str, object]:
    """Without what is empty, which would only make the page larger."""
    return {key: value for key, value in fields.items() if value}
