"""The rule by which rolls are used again, and its revisions.

1. A roll fits only with its dice in the same order. A dropped move's rolls are offered to the
   amendment's new move and to the moves after the dropped one.
2. The order of dice does not count. What a correction takes from a later move is offered to every
   move that it decides again.

A ledger's revision only ever rises. No move names one, so none can claim an earlier one.
"""

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.errors import NewerVersion

FIRST_REUSE = 1
NEWEST_REUSE = 2


class ReuseRaised(Event):
    """The move that holds this, and all later ones, follow this revision of the rule."""

    kind = "dice.reuse-raised"
    reuse: int


def known_reuse(reuse: int, move: int) -> int:
    if reuse > NEWEST_REUSE:
        raise NewerVersion(
            "Move #{move} was decided by newer rules. Upgrade Campaign Ledger.", move=move
        )
    return reuse
