"""Reading what may be sealed from whoever holds the state."""

from typing import TypeVar

from campaign_ledger.domain.errors import SecretNeeded

T = TypeVar("T")


def known(secret: T | None) -> T:
    """A state has None for what its viewer has not seen. A check that needs it must wait."""
    if secret is None:
        raise SecretNeeded
    return secret
