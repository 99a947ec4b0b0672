"""Sealing a move of no game, and reading what may be sealed from whoever holds the state."""

from typing import Annotated, TypeVar

from campaign_ledger.domain.engine.descriptions import Input
from campaign_ledger.domain.engine.events import GM_ONLY, Audience
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.errors import SecretNeeded

T = TypeVar("T")

Hidden = Annotated[bool, Input("--hidden", "Hidden", "Only the GM sees it.")]
ShownTo = Annotated[
    Who | None, Input("--to NAME", "Shown to", "Only the GM and this character see it.")
]


def audience(shown_to: str | None, *, hidden: bool) -> Audience | None:
    if shown_to:
        return (shown_to,)
    return GM_ONLY if hidden else None


def known(secret: T | None) -> T:
    """A state has None for what its viewer has not seen. A check that needs it must wait."""
    if secret is None:
        raise SecretNeeded
    return secret
