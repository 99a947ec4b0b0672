"""The mark that a called move bears when its turn comes."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Hash
from campaign_ledger.domain.engine.ledger_state import LedgerState

Round = Annotated[int, Field(ge=1, lt=2**40)]


class Turn(Event):
    """The move that holds this is the one that was called at move `call`."""

    call: int
    round: Round
    chain: Hash | None = None
    """None for quicknet."""
    late_table: bool | None = None
    """It takes a slot of a table that was committed after the call."""

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        beacon = ledger_state.beacon
        calls = beacon.calls[1:]
        signature = beacon.signature if calls else None
        return ledger_state._replace(beacon=beacon._replace(calls=calls, signature=signature))


class Drawn(Turn):
    """On the first move of a draw."""

    kind = "dice.drawn"
    signature: Annotated[str, Field(pattern=r"^[0-9a-f]{96}$")]

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        beacon = ledger_state.beacon
        rounds = {**beacon.last_rounds, beacon.chain.hash: self.round}
        beacon = beacon._replace(signature=self.signature, last_rounds=rounds)
        return super().enter(ledger_state._replace(beacon=beacon), seq)


class DrawnToo(Turn):
    """On each later one."""

    kind = "dice.drawn-too"


class Bypassed(Turn):
    """The beacon has been switched off, so the move is rolled without its round."""

    kind = "dice.bypassed"


TURNS = (Drawn, DrawnToo, Bypassed)
