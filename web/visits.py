"""One request by one seat, and what its screens may ask."""

from collections.abc import Iterator
from hmac import digest
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Request

from campaign_ledger.application import Seat
from campaign_ledger.application.club import Club
from campaign_ledger.application.desk import Desk, Guest, Question
from campaign_ledger.application.forms import Form, form_for, sheet_form
from campaign_ledger.domain.engine.lazy import cached_property
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.view import View
from campaign_ledger.web.problems import Problem, not_found
from campaign_ledger.web.settings import Settings

AS = "as-"
"""Before another seat's tag: the GM sees what that seat sees, and can change nothing."""


class Visit:
    """Screens read only through `seat` and `view`, which hold no secret that the guest lacks."""

    def __init__(self, request: Request, desk: Desk, guest: Guest) -> None:
        self.request, self.desk, self.guest = request, desk, guest
        self.settings: Settings = request.app.state.settings
        self.club: Club = request.app.state.club
        self.base = base_of(desk, guest)
        self.ticket = request.cookies.get("ticket") if guest.role == "newcomers" else None
        """What tells one newcomer's browser from another."""
        self.is_gm = guest.role == "gm"
        self.as_another = guest.tag.startswith(AS)
        self.me = guest.viewer if guest.role == "player" else None
        """The id of the seat's own character."""

    @cached_property
    def seat(self) -> Seat:
        return self.desk.seat(self.guest)

    @cached_property
    def view(self) -> View:
        return self.seat.view()

    @cached_property
    def questions(self) -> dict[int, Question]:
        """By their requests' ids."""
        return {each.id: each for each in self.desk.questions(self.guest)}

    @property
    def campaign(self) -> Campaign:
        return self.view.campaign

    @property
    def csrf(self) -> str:
        return csrf_for(self.guest.token)

    def url(self, *parts: object, **query: object) -> str:
        """Of this seat's page. A character's id goes in the query, as it may hold a slash."""
        path = "/".join(quote(str(each), safe="") for each in parts)
        asked = urlencode({key: each for key, each in query.items() if each is not None}, True)
        return f"{self.base}/{path}{'?' * bool(asked)}{asked}"

    def seen_as(self, viewer: str) -> str:
        """The GM's way to the first page of a character, or of `public`."""
        tag = viewer if viewer == PUBLIC else self.desk.tag_of(viewer)
        return f"/c/{self.desk.id}/{AS}{tag}/"

    def character(self, who: str) -> str:
        if who not in self.campaign.roster:
            raise not_found()
        return who

    def form(self, kind: str, actor: str | None = None, **given: Any) -> Form | None:
        """None unless this seat could make the move now, with these values. Characters are ids."""
        if self.guest.role == "newcomers":
            return sheet_form(self.view, kind)
        try:
            return form_for(self.view, kind, actor, given)
        except Refused:
            return None

    def forms(self, actor: str | None = None) -> Iterator[Form]:
        yield from self.seat.moves(actor and self.campaign.name(actor))

    def joins(self) -> list[tuple[Message, Form]]:
        """Each game's title and form for a new sheet, the games that are played first."""
        games = sorted(GAMES, key=lambda game: game not in self.campaign.games)
        found = ((GAMES[game].title, self.form(f"{game}.join")) for game in games)
        return [(title, form) for title, form in found if form]

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Problem(403, msg("Only the GM can do this."))


def base_of(desk: Desk, guest: Guest) -> str:
    return f"/c/{desk.id}/{guest.tag}"


def cookie_name(campaign: str, tag: str) -> str:
    """Each seat has its own, so a browser can hold several, and each tab stays with its own."""
    return f"seat-{campaign}-{tag}"


def csrf_for(token: str) -> str:
    return digest(token.encode(), b"csrf", "sha256").hex()
