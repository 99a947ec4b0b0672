"""Waiting for a call's round, and drawing it. No lock is held until the signature is at hand."""

import time
from collections.abc import Callable, Sequence

from campaign_ledger.application import automation
from campaign_ledger.application.relays import NoRound, fetch, relays_for
from campaign_ledger.application.replies import Reply
from campaign_ledger.domain.beacon.moves import due_in_utc
from campaign_ledger.domain.engine.ledger_state import Beacon
from campaign_ledger.domain.errors import Refused
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.draws import require_call

GRACE = 6.0
"""Seconds after its time for which a round may still be on its way to the relays."""
_PAUSE = 0.5


def draw(
    ledger: Ledger,
    *,
    relays: Sequence[str] = (),
    signature: str | None = None,
    wait: bool = True,
    waiting: Callable[[Beacon], None] | None = None,
) -> Reply:
    """With a `signature`, no relay is asked. `waiting` is told if the round is not yet due."""
    with ledger.batch(dry_run=True) as batch:
        beacon = batch.ledger_state.beacon
    require_call(beacon)
    signature = signature or beacon.signature
    if signature is None:
        addresses = relays_for(beacon.chain, relays)
        if seconds_left(beacon) > 0 and (addresses or not wait):
            _await(ledger, beacon, waiting, wait=wait)
        signature = _fetched(beacon, addresses, patient=wait)
    return record_draw(ledger, beacon, signature)


def record_draw(ledger: Ledger, beacon: Beacon, signature: str) -> Reply:
    """Only of the call that `beacon` has: someone else may have drawn that, and made another."""
    with ledger.desk_batch() as (batch, rows):
        _require_same_call(beacon, batch.ledger_state.beacon)
        done = batch.draw(signature)
        automation.carry_on(batch, rows)
    return Reply("recorded", done, [each for one in done for each in one.warnings])


def seconds_left(beacon: Beacon) -> float:
    return beacon.chain.due(beacon.round) - time.time()


def _await(
    ledger: Ledger, beacon: Beacon, waiting: Callable[[Beacon], None] | None, *, wait: bool
) -> None:
    if not wait:
        raise Refused(
            "dice.early",
            "Round {round} is not due until {time}. The call still waits: draw it then.",
            round=beacon.round,
            time=due_in_utc(beacon.chain, beacon.round),
        )
    if waiting:
        waiting(beacon)
    while (left := seconds_left(beacon)) > 0:
        time.sleep(min(left, 5))
        _require_same_call(beacon, ledger.view().ledger_state.beacon)


def _fetched(beacon: Beacon, relays: Sequence[str], *, patient: bool) -> str:
    give_up = time.monotonic() + GRACE
    while True:
        try:
            return fetch(beacon.chain, beacon.round, relays)
        except NoRound as refusal:
            if not (patient and refusal.early and time.monotonic() < give_up):
                raise
        time.sleep(_PAUSE)


def _require_same_call(then: Beacon, now: Beacon) -> None:
    if now.calls[-1:] != then.calls[-1:]:
        raise Refused(
            "dice.no-call",
            "The call at #{call} has been drawn meanwhile. `campaign replay --from {call}` "
            "tells it.",
            call=then.calls[0],
        )
