"""Finding the dice in a line's words, so that the page can draw and check them."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.rolls import Purpose, Roll
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.markups.terminal import defused
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.sums import dice_text, purpose_text, roll_label
from campaign_ledger.wording.terms_of_dice import are_plain, groups_of, terms_text


class Dice(NamedTuple):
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
        return [
            defused(text[:start]),
            {key: value for key, value in dice.items() if value},
            defused(text[start + len(spelt) :]),
        ]


class ToldDice:
    """The dice of every move that has been told so far."""

    def __init__(self, name: Names) -> None:
        self._name = name
        self._rolls: dict[int, Dice] = {}
        self._sums: dict[str, Dice] = {}
        """By the text of their line, those that are told apart from any roll."""

    def in_line(self, line: Line) -> Dice | None:
        return self._rolls.get(line.entry or 0) or self._sums.get(line.text)

    def note(self, version: MoveEntries, lines: Iterable[Line]) -> None:
        """`lines` tell the move."""
        sums = self._note_rolls(version)
        for line in lines if sums else ():
            if line.entry not in self._rolls:
                found = (dice for start, dice in sums.items() if line.text.startswith(start))
                if dice := next(found, None):
                    self._sums.setdefault(line.text, dice)

    def _note_rolls(self, version: MoveEntries) -> dict[str, Dice]:
        """Gives the move's sums, each by how a line of its own would begin."""
        sums = {}
        for entry, following in zip_longest(version.entries, version.entries[1:]):
            event, reckoned = entry.event, following.event if following else None
            if isinstance(event, Roll):
                signs, terms = None, None if are_plain(event.terms) else event.terms
                if isinstance(reckoned, Reckoned) and reckoned.faces == event.faces:
                    signs, terms = reckoned.signs, reckoned.terms
                label = roll_label(event, self._name)
                self._rolls[entry.seq] = Dice(
                    entry.seq, label, event.sides, event.faces, signs, terms
                )
            elif isinstance(event, Reckoned):
                label = purpose_text(Purpose(event.rule, event.who), self._name)
                dice = Dice(entry.seq, label, event.sides, event.faces, event.signs, event.terms)
                sums[f"{label}: {dice.spelt}{';' if event.working else ' '}"] = dice
        return sums
