"""Page blocks as the page's script reads them. Each is stored once, however often it is shown."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from pydantic_core import to_json

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.rolls import Purpose, Roll
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table
from campaign_ledger.wording.report.marks import Marks, marked, marks_of
from campaign_ledger.wording.sums import dice_text, purpose_text, roll_label
from campaign_ledger.wording.terms_of_dice import are_plain, groups_of, terms_text

_MOST_RECENT = 10_000


class _Dice(NamedTuple):
    """Faces that a line spells out after a label."""

    entry: int
    label: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    signs: tuple[int, ...] | None
    terms: tuple[str, ...] | None

    @property
    def spelt(self) -> str:
        if self.terms:
            return terms_text(self.terms, self.faces)
        return dice_text(self.sides, self.faces, self.signs)

    def cut_from(self, text: str) -> list[object] | None:
        """The text around the dice, and the dice as data, which the page checks and draws."""
        spelt = self.spelt
        after_label = text.find(self.label) + len(self.label) if self.label in text else 0
        start = 0 if text.startswith(spelt) and not after_label else text.find(spelt, after_label)
        if start < 0:
            return None
        dice: dict[str, object] = {
            "entry": self.entry,
            "sides": self.sides,
            "faces": self.faces,
            "signs": self.signs,
        }
        if self.terms:
            dice["groups"] = groups_of(self.terms, self.faces)
        return [defused(text[:start]), filled(dice), defused(text[start + len(spelt) :])]


class Blocks:
    def __init__(self, name: Names) -> None:
        self.stored: list[bytes | Mapping[str, object]] = []
        """As JSON, which takes far less memory, but for the tables that are still running."""
        self._name = name
        self._numbers: dict[bytes, int] = {}
        self._recent: dict[object, int] = {}
        """Lines and rows, which then need not be made into JSON again."""
        self._rolls: dict[int, _Dice] = {}
        self._sums: dict[str, _Dice] = {}
        """By the text of their line, those that are told apart from any roll."""

    def told(self, version: MoveEntries) -> list[int]:
        """Tell a move before any audit of it, so that its dice are known."""
        lines = tell(version, self._name)
        sums = self._note_dice(version)
        for line in lines:
            if line.entry not in self._rolls:
                found = (dice for start, dice in sums.items() if line.text.startswith(start))
                if dice := next(found, None):
                    self._sums.setdefault(line.text, dice)
        return self.add(lines, marks_of(version))

    def add(self, blocks: Iterable[Block], marks: Marks | None = None) -> list[int]:
        return [
            self._table(block) if isinstance(block, Table) else self._line(block, marks or {})
            for block in blocks
            if block != Line()
        ]

    def add_in_groups(self, blocks: Iterable[Block], marks: Marks) -> list[int]:
        """For long pages that share whole paragraphs, as the audits of one move's rolls do."""
        paragraphs = groupby(blocks, lambda block: block == Line())
        groups = (self.add(each, marks) for blank, each in paragraphs if not blank)
        return [self._store({"group": each}) for each in groups]

    def running(
        self, head: Sequence[str], changes: list[tuple[int, int]], ranked_by: int | None
    ) -> int:
        """A table as the changes that make it, to which the caller goes on adding."""
        shown = list(map(defused, head))
        self.stored.append({"head": shown, "changes": changes, "ranked_by": ranked_by})
        return len(self.stored) - 1

    def as_far_as(self, running: int, changes: int) -> int:
        return self._store({"running": running, "upto": changes})

    def _note_dice(self, version: MoveEntries) -> dict[str, _Dice]:
        sums = {}
        for entry, following in zip_longest(version.entries, version.entries[1:]):
            event, reckoned = entry.event, following.event if following else None
            if isinstance(event, Roll):
                signs, terms = None, None if are_plain(event.terms) else event.terms
                if isinstance(reckoned, Reckoned) and reckoned.faces == event.faces:
                    signs, terms = reckoned.signs, reckoned.terms
                label = roll_label(event, self._name)
                self._rolls[entry.seq] = _Dice(
                    entry.seq, label, event.sides, event.faces, signs, terms
                )
            elif isinstance(event, Reckoned):
                label = purpose_text(Purpose(event.rule, event.who), self._name)
                dice = _Dice(entry.seq, label, event.sides, event.faces, event.signs, event.terms)
                sums[f"{label}: {dice.spelt}{';' if event.working else ' '}"] = dice
        return sums

    def _line(self, line: Line, marks: Marks) -> int:
        key = (line, *(words for words in marks if words in line.text))
        if key not in self._recent:
            dice = self._rolls.get(line.entry or 0) or self._sums.get(line.text)
            fields = {
                "tone": line.tone if line.tone != "plain" else None,
                "entry": line.entry,
                "inner": line.indent > 1,
                "secret": line.secret,
            }
            pieces = (dice and dice.cut_from(line.text)) or [defused(line.text)]
            parts = [
                part
                for piece in pieces
                for part in (marked(piece, marks) if isinstance(piece, str) else [piece])
            ]
            text = parts if len(parts) > 1 else parts[0]
            self._recent[key] = self._store({"text": text, **filled(fields)})
        return self._recent[key]

    def _table(self, table: Table) -> int:
        rows = [self.row(row) for row in table.rows]
        return self._store({**filled({"head": list(map(defused, table.head))}), "rows": rows})

    def row(self, cells: Sequence[str | int]) -> int:
        key = ("row", *cells)
        if key not in self._recent:
            shown = [defused(cell) if isinstance(cell, str) else cell for cell in cells]
            self._recent[key] = self._store({"cells": shown})
        return self._recent[key]

    def _store(self, block: Mapping[str, object]) -> int:
        if len(self._recent) > _MOST_RECENT:
            self._recent.clear()
        number = self._numbers.setdefault(text := to_json(block), len(self.stored))
        if number == len(self.stored):
            self.stored.append(text)
        return number


def filled(fields: Mapping[str, object]) -> dict[str, object]:
    """Without what is empty, which would only make the page larger."""
    return {key: value for key, value in fields.items() if value}
