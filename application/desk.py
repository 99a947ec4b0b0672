"""One campaign with what lies beside its entries: invitations, requests and settings."""

import time
from collections.abc import Sequence
from dataclasses import replace
from secrets import token_hex
from typing import NamedTuple

from campaign_ledger.application import automation, guests, questions, requests
from campaign_ledger.application.guests import Guest, digest_of
from campaign_ledger.application.inputs.files import Files
from campaign_ledger.application.permissions import newcomers_sheet, own_move, require_own_sheet
from campaign_ledger.application.player_moves import hand_in, position_of
from campaign_ledger.application.questions import Question
from campaign_ledger.application.replies import Reply
from campaign_ledger.application.requests import Request
from campaign_ledger.application.seat import Seat
from campaign_ledger.application.submissions import Fix, Submission
from campaign_ledger.domain.engine.corrections import Correction
from campaign_ledger.domain.engine.fields import LONGEST_TEXT
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.projections.source import Progress
from campaign_ledger.storage import Ledger
from campaign_ledger.storage.batch import Batch
from campaign_ledger.storage.desk_rows import DeskRows, StoredRequest

__all__ = ["Desk", "Guest", "Handed", "Question", "Request"]

_ANSWERS_SHOWN = 5


class Handed(NamedTuple):
    reply: Reply
    request: int | None = None


class Desk:
    """Threads may share one. The calls that take no guest are the GM's."""

    def __init__(self, ledger: Ledger) -> None:
        ledger.remember()
        self.ledger = ledger
        self.id = ledger.id

    @cached_property
    def language(self) -> str:
        return self.ledger.language()

    def invite(self, whom: str) -> Guest:
        """`whom` is a typed name, a `ViewerId`, `gm`, `public` or `newcomers`."""
        token = token_hex(20)
        with self.ledger.desk_batch() as (batch, rows):
            rows.invite(digest_of(token), seat := guests.seat_named(whom, batch.campaign))
        return guests.guest_at(seat, token)

    def revoke(self, whom: str) -> int:
        with self.ledger.desk_batch() as (batch, rows):
            return rows.revoke(guests.seat_named(whom, batch.campaign))

    def invited(self) -> set[str]:
        """The tags of the seats that have a token."""
        with self.ledger.desk_rows() as rows:
            seats = rows.invitations().values()
        campaign = self._campaign()
        return {
            guests.guest_at(each, "").tag for each in seats if guests.is_current(each, campaign)
        }

    def tag_of(self, who: str) -> str:
        return guests.tag_of(who)

    def admit(self, token: str) -> Guest | None:
        seat, view = self.ledger.seat_with(digest_of(token))
        if seat and (seat in guests.ROLE_SEATS or guests.is_current(seat, view.campaign)):
            return guests.guest_at(seat, token)
        return None

    def seat(
        self, guest: Guest, *, at: int | None = None, progress: Progress | None = None
    ) -> Seat:
        return Seat(self.ledger, ViewerId(guest.viewer), at=at, progress=progress)

    def submit(
        self,
        guest: Guest,
        submission: Submission,
        *,
        seen: int | None = None,
        ticket: str | None = None,
    ) -> Handed:
        """Record it, or keep it as a request. `ticket` is a secret of a newcomer's browser."""
        with self.ledger.desk_batch() as (batch, rows):
            if guest.role in ("gm", "public"):
                handed = Handed(hand_in(batch, guest.viewer, submission, seen))
            else:
                handed = _hand_in(batch, rows, guest, submission, seen, ticket)
            # After a correction, the GM may have another to make.
            if not isinstance(submission.action, Fix):
                automation.carry_on(batch, rows)
        return handed

    def requests(self, guest: Guest, *, ticket: str | None = None) -> list[Request]:
        """Those that wait, the oldest first; then a sender's last answered, the latest first."""
        campaign = self._campaign()
        with self.ledger.desk_rows() as rows:
            found = _seen_by(rows, guest, _sender(guest, ticket, campaign))
        return [Request.of(each, campaign, whole=guest.role == "gm") for each in found]

    def questions(self, guest: Guest) -> list[Question]:
        """What waiting requests leave to this seat's character; for the GM, to anyone."""
        view = self.seat(guest).view()
        with self.ledger.desk_rows() as rows:
            return questions.asked_of(view, rows)

    def choose(self, guest: Guest, id: int, choice: str) -> None:
        """Answer a question. The request goes on waiting, unless requests approve themselves."""
        with self.ledger.desk_batch() as (batch, rows):
            questions.choose(batch.view(guest.viewer), rows, id, choice)
            automation.carry_on(batch, rows)

    def picture(self, id: int) -> bytes | None:
        """The portrait that came with a request that waits."""
        with self.ledger.desk_rows() as rows:
            portrait = requests.portrait_with(rows, requests.waiting_request(rows, id))
        return portrait.shown() if portrait else None

    def approve(
        self,
        id: int,
        *,
        move: Move | None = None,
        dice: Sequence[int] | None = None,
        files: Files | None = None,
    ) -> Reply:
        """Record it, or the edited `move`. If the rules refuse, it keeps waiting."""
        with self.ledger.desk_batch() as (batch, rows):
            stored = requests.waiting_request(rows, id)
            submission = Submission([move or requests.move_in(stored, batch.campaign)], dice)
            submission = replace(submission, files=files or submission.files)
            reply = requests.approve(batch, rows, stored, submission)
            automation.carry_on(batch, rows)
        return reply

    def decline(self, id: int, word: str) -> None:
        with self.ledger.desk_batch() as (batch, rows):
            rows.answer(requests.waiting_request(rows, id).id, "declined", word=_storable(word))
            automation.carry_on(batch, rows)

    def withdraw(self, guest: Guest, id: int, *, ticket: str | None = None) -> None:
        with self.ledger.desk_batch() as (batch, rows):
            sender = _sender(guest, ticket, batch.campaign) or ""
            if requests.waiting_request(rows, id, sender).tried == "held":
                raise Refused("request", "This request stays until the GM has answered it.")
            rows.answer(id, "withdrawn")

    def claim(self, ticket: str) -> Guest | None:
        """The seat of the character that a newcomer's sheet made, until it is revoked."""
        with self.ledger.desk_rows() as rows:
            answered = rows.answered(requests.newcomer_with(ticket), _ANSWERS_SHOWN)
        admitted = (self.admit(requests.claimed_token(each.id, ticket)) for each in answered)
        return next(filter(None, admitted), None)

    def mark(self, guest: Guest, *, ticket: str | None = None) -> str:
        """It changes with the seat's requests, and the GM's with invitations and settings too."""
        sender = _sender(guest, ticket, self._campaign() if guest.role == "player" else Campaign())
        with self.ledger.desk_rows() as rows:
            if guest.role == "gm":
                return str(rows.changes())
            found = _seen_by(rows, guest, sender)
        asked = [each.id for each in self.questions(guest)] if guest.role == "player" else []
        return digest_of(str([(each.id, each.status) for each in found]) + str(asked))[:16]

    def switches(self) -> dict[str, bool]:
        with self.ledger.desk_rows() as rows:
            return automation.switches_of(rows)

    def switch(self, name: str, on: bool) -> None:
        if name not in automation.SWITCHES:
            raise BadInput("Choose from: {choices}.", choices=automation.SWITCHES)
        with self.ledger.desk_batch() as (batch, rows):
            if automation.switches_of(rows)[name] != on:
                rows.set(name, "on" if on else "off")
            automation.carry_on(batch, rows)

    def setting(self, name: str) -> str | None:
        with self.ledger.desk_rows() as rows:
            return rows.settings().get(name)

    def set(self, name: str, value: str) -> None:
        with self.ledger.desk_batch() as (_, rows):
            rows.set(_storable(name), _storable(value))

    def lease(self, name: str, holder: str, seconds: int) -> bool:
        """Take or renew what only one may have, in any process. 0 seconds gives it up."""
        with self.ledger.desk_batch() as (_, rows):
            held_by, until = rows.settings().get(name, "nobody 0").split()
            if free := held_by == holder or int(until) <= time.time():
                rows.set(name, f"{holder} {int(time.time()) + seconds}")
        return free

    def carry_on(self) -> None:
        """Do what the switches allow, as after a move from the command line."""
        if any(self.switches().values()):
            with self.ledger.desk_batch() as (batch, rows):
                view = batch.view(GM)
                # After a correction, the GM may have another to make.
                if not isinstance(view.written_at(view.size).move, Correction):
                    automation.carry_on(batch, rows)

    def _campaign(self) -> Campaign:
        return self.ledger.view().campaign


def _sender(guest: Guest, ticket: str | None, campaign: Campaign) -> str | None:
    if guest.role == "player":
        return guests.seat_of(guest.viewer, campaign)
    return requests.newcomer_with(ticket) if guest.role == "newcomers" and ticket else None


def _seen_by(rows: DeskRows, guest: Guest, sender: str | None) -> list[StoredRequest]:
    if guest.role == "gm":
        return rows.waiting()
    if sender is None:
        return []
    # One that is answered between the two queries is in both.
    found = [*rows.waiting(sender), *rows.answered(sender, _ANSWERS_SHOWN)]
    return list({each.id: each for each in found}.values())


def _hand_in(
    batch: Batch,
    rows: DeskRows,
    guest: Guest,
    submission: Submission,
    seen: int | None,
    ticket: str | None,
) -> Handed:
    """A player's or a newcomer's."""
    campaign, is_player = batch.campaign, guest.role == "player"
    # A program that sends a sheet with no ticket has no browser to get the seat.
    ticket = None if is_player else ticket or f"{guest.token}\0{submission.key or token_hex(16)}"
    sender = _sender(guest, ticket, campaign)
    assert sender
    if is_player:
        move = own_move(submission, guest.viewer, campaign)
    else:
        move = newcomers_sheet(submission, campaign)
    if submission.key and (earlier := rows.request_with_key(sender, digest_of(submission.key))):
        requests.require_same(earlier, move, campaign)
        return Handed(Reply("requested", request=move), earlier.id)
    if is_player:
        reply = hand_in(batch, guest.viewer, submission, seen)
    else:
        trial = position_of(batch.view(PUBLIC)).attempt(move)
        require_own_sheet(move, trial, PUBLIC)
        reply = Reply("requested", warnings=trial.decision.warnings, request=move)
    if reply.status != "requested":
        return Handed(reply)
    return Handed(reply, requests.file_request(rows, campaign, sender, move, submission, ticket))


def _storable(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadInput(
            "This text is too long. The limit is {limit} characters.", limit=LONGEST_TEXT
        )
    return text.replace("\0", "").encode(errors="replace").decode()
