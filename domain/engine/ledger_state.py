"""What no correction revises: the key, dice tables, spare rolls, open disputes and the beacon."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.chain import QUICKNET, Chain
from campaign_ledger.domain.engine.fields import Frozen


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
    terms: tuple[str, ...] | None = None
    """Where the dice are more than a plain sum: each term's clean spelling, such as `4d6kh3`."""

    @property
    def entered(self) -> bool:
        return self.source == "entered"


class Spare(NamedTuple):
    """A roll that was made at `entry`, and that a move may use without rolling."""

    entry: int
    roll: Faces


class OpenDispute(NamedTuple):
    about: int
    by: str
    claim: str
    move: int


class Beacon(NamedTuple):
    wait: int | None = None
    """Seconds from a call to its round; None while the beacon is off."""
    chain: Chain = QUICKNET
    round: int = 0
    """Of the latest call."""
    calls: tuple[int, ...] = ()
    """The moves that called something which has yet to be drawn."""
    signature: str | None = None
    """From the first move of a draw until its last."""
    last_rounds: Mapping[str, int] = {}
    """The latest that has been drawn, for each chain's hash."""

    @property
    def on(self) -> bool:
        return self.wait is not None


class LedgerState(NamedTuple):
    origin: str = ""
    key: str = ""
    tables: tuple[DiceTable, ...] = ()
    next_slot: int = 0
    spares: tuple[Spare, ...] = ()
    """Freed by corrections, oldest first."""
    disputes: tuple[OpenDispute, ...] = ()
    beacon: Beacon = Beacon()

    def table_of(self, slot: int) -> DiceTable | None:
        return next((t for t in reversed(self.tables) if t.first_slot <= slot < t.end), None)

    def without_spare(self, entry: int | None) -> "LedgerState":
        return self._replace(spares=tuple(each for each in self.spares if each.entry != entry))
