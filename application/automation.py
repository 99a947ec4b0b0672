"""What goes on while the GM sleeps."""

from contextlib import suppress

from campaign_ledger.application.guests import character_at, is_current
from campaign_ledger.application.player_moves import needs_approval, position_of
from campaign_ledger.application.requests import approve, move_in
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.campaign.characters import Joining
from campaign_ledger.domain.engine.game import games_played
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.storage.batch import Batch
from campaign_ledger.storage.desk_rows import DeskRows, StoredRequest, Tried

AUTO_FIRE, AUTO_APPROVE = SWITCHES = ("auto-fire", "auto-approve")
_MOST_IN_A_ROW = 100


def switches_of(rows: DeskRows) -> dict[str, bool]:
    settings = rows.settings()
    return {name: settings.get(name) == "on" for name in SWITCHES}


def carry_on(batch: Batch, rows: DeskRows) -> None:
    """While a call waits for its draw, nothing else can be recorded."""
    if calls := batch.ledger_state.beacon.calls:
        _hold_for_draw(rows, batch.view().entry(calls[0]).at)
        return
    switches = switches_of(rows)
    if batch.ledger_state.beacon.round:
        _release(batch, rows)
    if switches[AUTO_APPROVE]:
        _approve_requests(batch, rows)
    if switches[AUTO_FIRE] and not batch.ahead:
        for _ in range(_MOST_IN_A_ROW):
            if not _record_due(batch):
                break


def _hold_for_draw(rows: DeskRows, called_at: str) -> None:
    for stored in rows.waiting():
        if not stored.tried and stored.at >= called_at:
            rows.note_tried(stored.id, "called")


def _release(batch: Batch, rows: DeskRows) -> None:
    """A move that became a request only because of a call is recorded after the draw."""
    for stored in rows.waiting():
        if stored.tried == "called" and not batch.ahead:
            rows.note_tried(stored.id, None)
            if _is_own_to_make(batch, stored) and (tried := _try(batch, rows, stored)):
                rows.note_tried(stored.id, tried)


def _is_own_to_make(batch: Batch, stored: StoredRequest) -> bool:
    who, move = character_at(stored.sender), move_in(stored, batch.campaign)
    if who is None or not is_current(stored.sender, batch.campaign):
        return False
    try:
        return not needs_approval(move, position_of(batch.view(who)).attempt(move))
    except (Refused, BadInput):
        return False


def _approve_requests(batch: Batch, rows: DeskRows) -> None:
    """Each is tried once.

    One that stays for a reason that its seat cannot see tells the seat that there is such a
    reason. So it holds up that seat's later requests until the GM has answered it.
    """
    waiting = rows.waiting()
    held = {each.sender for each in waiting if each.tried == "held"}
    for stored in waiting:
        if batch.ahead:
            break
        if not stored.tried and stored.sender not in held and (tried := _try(batch, rows, stored)):
            rows.note_tried(stored.id, tried)
            if tried == "held":
                held.add(stored.sender)


def _try(batch: Batch, rows: DeskRows, stored: StoredRequest) -> Tried | None:
    who, move = character_at(stored.sender), move_in(stored, batch.campaign)
    if who is None or isinstance(move, Joining) or not is_current(stored.sender, batch.campaign):
        return "refused"
    try:
        position_of(batch.view(who)).attempt(move, request=False)
    except (Refused, BadInput):
        return "refused"
    try:
        approve(batch, rows, stored, Submission([move]))
    except (Refused, BadInput):
        return "held"
    return None


def _record_due(batch: Batch) -> bool:
    """Once for each occasion, so that the GM can undo it."""
    for game in games_played(batch.campaign):
        for occasion, move in game.due(batch.campaign).items():
            assert isinstance(move, Move)
            key = f"due:{move.kind}:{occasion}"
            if not batch.move_with_key(key):
                with suppress(Refused):
                    batch.save_key(key, batch.record(move).move)
                    return True
    return False
