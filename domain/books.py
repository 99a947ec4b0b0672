"""What no correction revises: the key, the dice tables, spare rolls and open disputes."""

from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.domain.fields import Frozen

if TYPE_CHECKING:
    from campaign_ledger.domain.entries import Entry


class DiceTable(NamedTuple):
    number: int
    size: int
    root: str
    first_slot: int
    entry: int
    words: str | None = None
    """Its salt, once a player has given one."""
    salted_at: int | None = None

    @property
    def end(self) -> int:
        """The first slot of the next table."""
        return self.first_slot + self.size


class Faces(Frozen):
    """What every record of a roll holds."""

    purpose: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    source: str
    hidden: bool | None = None


class Spare(NamedTuple):
    """A roll that was made at `entry`, and that a move may use without rolling."""

    entry: int
    roll: Faces


class OpenDispute(NamedTuple):
    about: int
    by: str
    claim: str
    move: int


class Books(NamedTuple):
    origin: str = ""
    key: str = ""
    tables: tuple[DiceTable, ...] = ()
    next_slot: int = 0
    spares: tuple[Spare, ...] = ()
    """Freed by corrections, oldest first."""
    disputes: tuple[OpenDispute, ...] = ()

    def after(self, entry: "Entry") -> "Books":
        """Books follow entries in the order written, whatever was corrected."""
        books, event = self, entry.event
        if entry.slot is not None:
            # Every roll comes through here, and `_replace` takes three times as long.
            origin, key, tables, _, spares, disputes = self
            books = Books(origin, key, tables, entry.slot + 1, spares, disputes)
        return books if event is None else event.enter(books, entry.seq)

    def table_of(self, slot: int) -> DiceTable | None:
        return next((t for t in reversed(self.tables) if t.first_slot <= slot < t.end), None)

    def without_spare(self, entry: int | None) -> "Books":
        return self._replace(spares=tuple(each for each in self.spares if each.entry != entry))
