"""The refusal of odds that the viewer cannot work out."""

from campaign_ledger.domain.errors import Refused


def sealed_odds(game: str) -> Refused:
    return Refused(
        f"{game}.sealed", "These odds rest on an NPC's numbers, which only the GM may see."
    )
