"""What a game's events say when someone enters or leaves a fight. Each game applies its own."""

from typing import Literal

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who

Departure = Literal["fled", "surrendered"]


class FightEntered(Event):
    who: Who
    host: Who
    """Someone who is already in the fight, by whom it is found."""
    side: int
    """Its place among the sides, as `sides.with_entrant` takes it."""
    allies: tuple[Who, ...]
    foes: tuple[Who, ...]


class FightLeft(Event):
    who: Who
    how: Departure | None = None
