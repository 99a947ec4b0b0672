"""An entry: the stored, numbered form of one event, public or sealed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic_core import from_json

from campaign_ledger.domain.engine.canonical import canonical, is_canonical
from campaign_ledger.domain.engine.events import Audience, Event, read_event
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.errors import BadInput, Damaged, LedgerError, Refused

_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z")

EventReader = Callable[[dict[str, Any], bool], Event | None]
"""It is told whether the entry is the first of its move."""


class Opening(NamedTuple):
    """What a seal hides, and who may see it."""

    salt: bytes
    data: bytes
    seen_by: Audience
    revealed: int | None = None
    """The entry that made it public."""

    def seal(self) -> str:
        return sha256(b"ledger/v1/seal\0" + self.salt + self.data).hexdigest()

    def public_at(self, seq: int) -> bool:
        return self.revealed is not None and self.revealed <= seq

    def shown_to(self, viewer: str, seq: int) -> bool:
        """The one place that decides who knows a secret, as of entry `seq`."""
        return viewer == GM or viewer in self.seen_by or self.public_at(seq)


@dataclass(slots=True)
class Entry:
    seq: int
    move: int
    at: str
    data: bytes
    """The bytes that the tree holds."""
    event: Event | None
    """None where it is sealed from the viewer."""
    slot: int | None = None
    sealed: str | None = None
    opening: Opening | None = None
    fault: LedgerError | None = None
    """Why it cannot be read. Only a check is given such an entry; other readers get the error."""
    leaf: bytes | None = field(default=None, compare=False, repr=False)
    """The hash of `data`, where its reader has already worked that out."""

    @property
    def secret(self) -> bool:
        """The viewer can open it, and it has not been made public."""
        return self.opening is not None and self.opening.revealed is None

    def entered_in(self, ledger_state: LedgerState) -> LedgerState:
        """The ledger's state follows entries in the order written, whatever was corrected."""
        if self.slot is not None:
            # Every roll comes through here, and `_replace` takes three times as long.
            origin, key, tables, _, spares, disputes, beacon = ledger_state
            ledger_state = LedgerState(origin, key, tables, self.slot + 1, spares, disputes, beacon)
        return ledger_state if self.event is None else self.event.enter(ledger_state, self.seq)


class PendingEvent(NamedTuple):
    """An event that has been decided and has yet to be written."""

    event: Event | None
    """None for a sealed event that whoever is checking the move cannot work out."""
    seen_by: Audience | None = None
    slot: int | None = None


def write_entry(record: PendingEvent, seq: int, move: int, at: str, salt: bytes) -> Entry:
    """`salt` is 32 fresh random bytes if the record is sealed."""
    assert record.event is not None
    fields: dict[str, object] = {"seq": seq, "move": move, "at": at}
    opening = sealed = None
    if record.slot is not None:
        fields["slot"] = record.slot
    if record.seen_by is None:
        fields["event"] = record.event.stored()
    else:
        opening = Opening(salt, canonical(record.event.stored()), record.seen_by)
        fields["sealed"] = sealed = opening.seal()
    return Entry(seq, move, at, canonical(fields), record.event, record.slot, sealed, opening)


def read_entry(
    seq: int,
    data: bytes,
    opening: Opening | None,
    *,
    strict: bool = False,
    read: EventReader = read_event,
) -> Entry:
    """The entry that stands in place `seq`, with `opening` if the viewer has it.

    Unless it is `strict`, reading takes the exact shape and the canonical bytes on trust.
    """
    try:
        fields = from_json(data)
        if strict:
            _check_form(fields, data)
        sealed, first = fields.get("sealed"), fields["move"] == seq
        if opening and (len(opening.salt) != 32 or opening.seal() != sealed):
            raise false_opening(seq)
        if sealed is None:
            event = read(fields["event"], first)
        elif opening:
            hidden = from_json(opening.data)
            if strict and not is_canonical(hidden, opening.data):
                raise ValueError("not the form of an opening")
            event = read(hidden, first)
        else:
            event = None
        move, slot = fields["move"], fields.get("slot")
        if fields["seq"] != seq:
            raise Damaged(
                seq,
                "Entry #{seq} is missing or out of order: #{found} stands in its place.",
                found=fields["seq"],
            )
        if not 0 < move <= seq or not (slot is None or slot >= 0):
            raise ValueError
        return Entry(seq, move, _time(fields["at"]), data, event, slot, sealed, opening)
    except (ValueError, TypeError, LookupError, AttributeError, BadInput):
        raise Damaged(seq, "Entry #{seq} is not a well-formed entry.") from None


def _check_form(fields: dict[str, Any], data: bytes) -> None:
    if not (
        len(fields) == 4 + ("slot" in fields)
        and "at" in fields
        and (type(fields["sealed"]) is str if "sealed" in fields else type(fields["event"]) is dict)
        and type(fields["seq"]) is type(fields["move"]) is type(fields.get("slot", 0)) is int
        and is_canonical(fields, data)
    ):
        raise ValueError("not the form of an entry")


def missing_entry(seq: int) -> Damaged:
    return Damaged(seq, "Entry #{seq} is missing.")


def missing_opening(seq: int) -> Damaged:
    return Damaged(seq, "The opening of entry #{seq} is missing.")


def false_opening(seq: int) -> Damaged:
    return Damaged(seq, "The opening of entry #{seq} does not match its seal.")


@lru_cache(maxsize=16)
def _time(text: str) -> str:
    if not (_TIME.fullmatch(text) and datetime.fromisoformat(text)):
        raise ValueError("no time")
    return text


def require_entry(seq: int, size: int) -> None:
    if not 1 <= seq <= size:
        raise Refused(
            "entry", "There is no entry #{seq}. They run from #1 to #{size}.", seq=seq, size=size
        )
