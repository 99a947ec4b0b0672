"""Values in an error's message that the wording can say better than the rules.

As plain strings they are ids, which is what a programmer looks for.
"""

from dataclasses import dataclass

from campaign_ledger.domain.engine.rolls import Purpose, spell_dice


@dataclass(frozen=True)
class TermFor:
    key: str
    """An id that its game's wording has a term for, such as `duel.medicine`."""

    def __str__(self) -> str:
        return self.key.partition(".")[2]


@dataclass(frozen=True)
class RollFor:
    purpose: Purpose
    sides: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.purpose.text(hidden=False)}, {spell_dice(self.sides)}"
