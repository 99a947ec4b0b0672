"""A move that waits for the GM. Until it is approved it is in no entry."""

import json
import re
from datetime import UTC, datetime
from secrets import randbelow
from typing import Literal, NamedTuple

from campaign_ledger.application.guests import NEWCOMERS, character_at, digest_of, seat_of
from campaign_ledger.application.permissions import name_taken
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.campaign.characters import Created, Joining
from campaign_ledger.domain.engine.events import read_event
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.projections.senders import Sender, sender_key
from campaign_ledger.storage.batch import Batch
from campaign_ledger.storage.desk_rows import DeskRows, StoredRequest
from campaign_ledger.storage.portraits import Portrait

MOST_WAITING = 20
"""Of a character's seat."""
MOST_SHEETS = 3
"""Of one newcomer."""
MOST_NEWCOMERS_SHEETS = 100
"""Of all newcomers together, since each can make up any number of tickets."""


class Request(NamedTuple):
    id: int
    who: str | None
    """The id of the character whose seat sent it; None for a newcomer."""
    move: Move
    """As it was sent, with today's names. The GM's edits are never in it."""
    at: str
    status: Literal["waiting", "approved", "declined"]
    word: str | None
    recorded: int | None

    @classmethod
    def of(cls, stored: StoredRequest, campaign: Campaign, *, whole: bool) -> "Request":
        """Only the `whole` has another's choice: its sender could withdraw on seeing that."""
        if stored.status == "waiting" and not whole:
            stored = stored._replace(word=None)
        assert stored.status != "withdrawn"
        who, move = character_at(stored.sender), move_in(stored, campaign)
        word = None if stored.status == "waiting" else stored.word
        return cls(stored.id, who, move, stored.at, stored.status, word, stored.recorded)


def newcomer_with(ticket: str) -> str:
    return f"{NEWCOMERS} {digest_of(ticket)}"


def claimed_token(id: int, ticket: str) -> str:
    """Only the newcomer's browser can work it out, and as often as it needs to."""
    return digest_of(f"{id}\0{ticket}")


def stored_move(stored: StoredRequest, campaign: Campaign) -> Move:
    """With ids, and with what another character has chosen in it."""
    move = read_event(json.loads(stored.move))
    assert isinstance(move, Move)
    left = move.left_to(campaign) if stored.status == "waiting" and stored.word else None
    return move.model_copy(update={left[1]: stored.word}) if left else move


def move_in(stored: StoredRequest, campaign: Campaign) -> Move:
    return with_characters(stored_move(stored, campaign), campaign.name)


def _text_of(move: Move, campaign: Campaign) -> str:
    """With ids, which outlive a renaming."""
    return json.dumps(with_characters(move, campaign.find, rules=None).stored(), sort_keys=True)


def require_same(stored: StoredRequest, move: Move, campaign: Campaign) -> None:
    if _text_of(move, campaign) != stored.move:
        raise Refused(
            "key", "This key belongs to another request. Give each move a key of its own."
        )


def file_request(
    rows: DeskRows,
    campaign: Campaign,
    sender: str,
    move: Move,
    submission: Submission,
    ticket: str | None,
) -> int:
    """Only a newcomer's has a `ticket`. The id is random, so that it counts nobody's requests."""
    most = MOST_SHEETS if ticket else MOST_WAITING
    if len(rows.waiting(sender)) >= most:
        raise Refused(
            "too-many",
            "A seat can have at most {limit} requests waiting. Withdraw one, or wait for the GM.",
            limit=most,
        )
    if ticket and sum(bool(each.claim) for each in rows.waiting()) >= MOST_NEWCOMERS_SHEETS:
        raise Refused("too-many", "Too many sheets wait for the GM. Try again later.")
    id, text = randbelow(2**53 - 1) + 1, _text_of(move, campaign)
    key, at = submission.key, f"{datetime.now(UTC).isoformat()[:19]}Z"
    claim = digest_of(claimed_token(id, ticket)) if ticket else None
    named = (each.stored() for each in submission.files.pictures if each.digest in text)
    stored = StoredRequest(id, sender, digest_of(key) if key else None, text, at, claim)
    rows.add_request(stored, next(named, None))
    return id


def waiting_request(rows: DeskRows, id: int, sender: str | None = None) -> StoredRequest:
    stored = rows.request(id)
    if stored is None or stored.status != "waiting" or sender not in (None, stored.sender):
        raise no_longer_waits()
    return stored


def no_longer_waits() -> Refused:
    return Refused("request", "This request no longer waits. It was answered or withdrawn.")


def portrait_with(rows: DeskRows, stored: StoredRequest) -> Portrait | None:
    picture, digests = rows.picture(stored.id), re.findall("sha256:([0-9a-f]{64})", stored.move)
    return next(filter(None, (Portrait.from_stored(each, picture) for each in digests)), None)


def approve(batch: Batch, rows: DeskRows, stored: StoredRequest, submission: Submission) -> Reply:
    """A newcomer's sheet can be refused after it is written, so that must end the batch."""
    before = batch.campaign
    assert isinstance(submission.action, list)
    (move,) = submission.action
    text = _text_of(move, before)
    reply = Reply.of("recorded", submission, batch)
    recorded = reply.recorded[0]
    if stored.claim:
        made = [each.event.who for each in recorded.entries if isinstance(each.event, Created)]
        if not isinstance(move, Joining):
            raise Refused("request", "A newcomer can only send in a sheet.")
        if not made:
            raise name_taken()
        rows.invite(stored.claim, seat_of(made[0], batch.campaign))
    if (portrait := portrait_with(rows, stored)) and portrait.digest in text:
        batch.save_portrait(portrait)
    sent = _text_of(move_in(stored, before), before) if stored.word else stored.move
    sender: Sender = "request" if text == sent else "edited-request"
    batch.save_key(sender_key(sender, recorded.move), recorded.move)
    rows.answer(stored.id, "approved", recorded=recorded.move)
    return reply
