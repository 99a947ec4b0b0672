"""The records of rolls, and of the tables that commit to them."""

from operator import gt
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from campaign_ledger.domain.engine.dice_terms import MOST_FACES, require_thrown
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import (
    LARGEST_TABLE_SIZE,
    MOST_DICE,
    MOST_SIDES,
    Hash,
    Who,
)
from campaign_ledger.domain.engine.ledger_state import DiceTable, Faces, LedgerState, Spare


class Purpose(NamedTuple):
    """The kind of roll, and who rolls against whom. Never an entry's number, a count or a time:
    a freed roll goes to the next move with the same purpose, so nothing else may tell two apart.
    """

    rule: str
    """An id such as `duel.shot`. The game's wording has a term and a statement for it."""
    who: str | None = None
    against: str | None = None
    detail: str | None = None
    """Users' own text, such as the `--for` of a free roll."""

    def text(self, hidden: bool) -> str:
        return "".join(
            (
                self.rule,
                f": {self.who}" if self.who else "",
                f" → {self.against}" if self.against else "",
                f" ({self.detail})" if self.detail else "",
                " [hidden]" if hidden else "",
            )
        )


class Roll(Event, Faces):
    sides: Annotated[
        tuple[Annotated[int, Field(ge=1, le=MOST_SIDES)], ...],
        Field(min_length=1, max_length=MOST_FACES),
    ]
    source: Literal["committed", "entered"]
    rule: str | None = None
    who: Who | None = None
    against: Who | None = None
    detail: str | None = None

    @model_validator(mode="after")
    def _one_face_a_die(self) -> Self:
        faces, sides = self.faces, self.sides
        if len(faces) != len(sides) or min(faces) < 1 or any(map(gt, faces, sides)):
            raise ValueError("a face that its die does not have")
        if self.terms is None and len(sides) > MOST_DICE:
            raise ValueError("too many dice")
        require_thrown(self.terms, faces, sides)
        return self

    def made_at(self, seq: int) -> int:
        """The entry at which the faces were thrown, given this event's own."""
        return seq

    def bare(self) -> Faces:
        return Faces(
            purpose=self.purpose,
            sides=self.sides,
            faces=self.faces,
            source=self.source,
            hidden=self.hidden,
            terms=self.terms,
        )


class Rolled(Roll):
    kind = "dice.rolled"
    seed: Hash | None = None
    replaces: int | None = None
    """The entry of entered faces that these correct."""

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state.without_spare(self.replaces) if self.replaces else ledger_state


class Reused(Roll):
    """A move takes the faces that were rolled at entry `roll`."""

    kind = "dice.reused"
    roll: int

    def made_at(self, seq: int) -> int:
        return self.roll

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state.without_spare(self.roll)


class Freed(Event):
    """After a correction, no move needs the roll made at entry `roll`."""

    kind = "dice.freed"
    roll: int
    dice: Faces

    @model_validator(mode="after")
    def _thrown_by_its_terms(self) -> Self:
        require_thrown(self.dice.terms, self.dice.faces, self.dice.sides)
        return self

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        spares = sorted(
            (*ledger_state.spares, Spare(self.roll, self.dice)), key=lambda each: each.entry
        )
        return ledger_state._replace(spares=tuple(spares))


class Committed(Event):
    kind = "dice.committed"
    table: int
    size: Annotated[int, Field(ge=1, le=LARGEST_TABLE_SIZE)]
    root: Hash

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        first_slot = ledger_state.tables[-1].end if ledger_state.tables else 0
        table = DiceTable(self.table, self.size, self.root, first_slot, seq)
        return ledger_state._replace(tables=(*ledger_state.tables, table))


class Salted(Event):
    kind = "dice.salted"
    table: int
    words: str
    author: str = Field(validation_alias="from", serialization_alias="from")

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state._replace(
            tables=tuple(
                each._replace(words=self.words, salted_at=seq)
                if each.number == self.table
                else each
                for each in ledger_state.tables
            )
        )


def spell_dice(sides: tuple[int, ...]) -> str:
    """`d10`, `2d6`, `2d6+d4`."""
    counts = {size: sides.count(size) for size in dict.fromkeys(sides)}
    # A bare `d66` is two dice, as tens and units.
    return "+".join(f"{n if n > 1 or size == 66 else ''}d{size}" for size, n in counts.items())
