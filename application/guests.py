"""Whoever holds an invitation, and the names under which their seat is stored."""

from hashlib import sha256
from typing import Literal, NamedTuple, cast

from campaign_ledger.domain.engine.names import GM, PUBLIC, ViewerId, name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused

Role = Literal["gm", "player", "public", "newcomers"]
NEWCOMERS = "newcomers"
ROLE_SEATS = (GM, PUBLIC, NEWCOMERS)


class Guest(NamedTuple):
    role: Role
    viewer: str
    """`gm`, `public` (for newcomers too), or a character's id."""
    tag: str
    """For addresses and cookies. All of a seat's tokens have the same."""
    token: str

    def __repr__(self) -> str:
        return f"Guest({self.role!r}, {self.viewer!r})"


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()


def tag_of(who: str) -> str:
    return digest_of(who)[:12]


def seat_of(who: str, campaign: Campaign) -> str:
    """With the move that made the character: after an undo, a stranger can get the same id."""
    if who not in campaign.roster:
        raise Refused("seat", "{name} is not on the roster.", name=who)
    return f"{campaign.roster[who].joined}:{who}"


def seat_named(whom: str, campaign: Campaign) -> str:
    if isinstance(whom, ViewerId) and whom not in (GM, PUBLIC):
        return seat_of(whom, campaign)
    return (
        name_key(whom) if name_key(whom) in ROLE_SEATS else seat_of(campaign.find(whom), campaign)
    )


def character_at(seat: str) -> str | None:
    return seat.partition(":")[2] or None


def is_current(seat: str, campaign: Campaign) -> bool:
    who = character_at(seat)
    return who is None or (who in campaign.roster and seat_of(who, campaign) == seat)


def guest_at(seat: str, token: str) -> Guest:
    if who := character_at(seat):
        return Guest("player", ViewerId(who), tag_of(who), token)
    return Guest(cast("Role", seat), ViewerId(GM if seat == GM else PUBLIC), seat, token)
