"""Switching the beacon, and what a call and a refusal at the draw record."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field, PlainSerializer, PlainValidator

from campaign_ledger.domain.beacon.chain_info import ChainInfo
from campaign_ledger.domain.engine.chain import QUICKNET, Chain
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About
from campaign_ledger.domain.engine.events import Event, read_event
from campaign_ledger.domain.engine.fields import Hash, Reason, Time
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.turns import Round
from campaign_ledger.domain.errors import Refused

FORUM_WAIT = 600
LONGEST_WAIT = 30 * 86_400
LONGEST_SEATS_WAIT = 60
"""With a longer one, a seat's rolls are requests, so that no player can hold up the game."""
SPARE_SLOTS = 1024
"""With fewer left, a call commits the next table: one made later could be picked for its dice."""


class BeaconOn(Move):
    """From now on a move that needs a committed die is called, and drawn `wait` seconds later."""

    kind = "dice.beacon-on"
    about = About("Switch the beacon on", "Call rolls, and draw them later.", command="dice beacon")
    revisable = False
    wait: Annotated[int, Field(ge=1, le=LONGEST_WAIT)] = FORUM_WAIT
    chain: ChainInfo | None = None
    """None for quicknet."""

    def decide(self, decision: Decision) -> None:
        """The move itself is the fact."""

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        chain = self.chain.chain() if self.chain else QUICKNET
        beacon = ledger_state.beacon._replace(wait=self.wait, chain=chain)
        return ledger_state._replace(beacon=beacon)


class BeaconOff(Move):
    """A call that waits is rolled at once, without its round."""

    kind = "dice.beacon-off"
    about = About("Switch the beacon off", "Roll at once again.", command="dice beacon")
    revisable = False
    after_finish = True
    reason: Reason

    def decide(self, decision: Decision) -> None:
        if not decision.ledger_state.beacon.on:
            raise Refused("dice.beacon", "The beacon is already off.")

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        return ledger_state._replace(beacon=ledger_state.beacon._replace(wait=None))


class Call(Move):
    """It is followed by any new table, and then by what is planned."""

    revisable = False
    round: Round
    due: Time
    chain: Hash | None = None
    """None for quicknet."""

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        beacon = ledger_state.beacon
        beacon = beacon._replace(round=self.round, calls=(*beacon.calls, seq))
        return ledger_state._replace(beacon=beacon)


class Called(Call):
    kind = "dice.called"
    first_slot: int
    """So the call's checkpoint pins the slots too, for a check that sees no earlier roll."""


class CalledToo(Call):
    """One more move shares the call directly before."""

    kind = "dice.called-too"


def _move(value: object) -> Move:
    try:
        move = read_event(dict(value)) if isinstance(value, dict) else value
    except (LookupError, TypeError, AttributeError):
        move = None
    if not isinstance(move, Move):
        raise ValueError("not a move")
    return move


class Planned(Event):
    """A called move, sealed as it would be. A correction is followed by each of its new moves."""

    kind = "dice.planned"
    what: Annotated[Move, PlainValidator(_move), PlainSerializer(lambda move: move.stored())]
    faces: tuple[int, ...] | None = None
    """From real dice."""
    replaces: int | None = None
    """For a correction's new move, unless it is inserted: the move whose place it takes."""
    drop_illegal: bool | None = None
    """A correction also voids whatever its dice make illegal."""


class Declined(Move):
    """The rules refuse a called move when its turn comes. Their reason could tell a secret."""

    kind = "dice.refused"
    revisable = False
    after_dice: bool | None = None
    """The refusal hangs on dice that take no slot, so nobody else can check it."""


def due_text(chain: Chain, round: int) -> str:
    return f"{datetime.fromtimestamp(chain.due(round), UTC).isoformat()[:19]}Z"


def due_in_utc(chain: Chain, round: int) -> str:
    """For a message, which does not know its reader's zone."""
    return due_text(chain, round).replace("T", " ").replace("Z", " UTC")


def named_chain(chain: Chain) -> str | None:
    return None if chain == QUICKNET else chain.hash
