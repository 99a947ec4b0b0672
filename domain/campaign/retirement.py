"""Taking characters off the lists."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.campaign.characters import Retired, require_free_to_die, tell_games
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused


class Unlisted(Event):
    kind = "character.unlisted"
    names: tuple[Who, ...]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        gone = {who: campaign.roster[who]._replace(listed=False) for who in self.names}
        return campaign._replace(roster={**campaign.roster, **gone})


class Retire(Move):
    """The living retire, and the dead stay dead. All leave the lists, and keep their history."""

    kind = "character.retire"
    about = About(
        "Take off the lists",
        "Take characters off the lists and pickers for good, living or dead. Their history stays.",
        "Lensky",
        '"Raider 1" "Raider 2"',
    )

    names: Annotated[
        tuple[Who, ...], Field(min_length=1), Input("NAME...", "Characters", "Who retires.")
    ]

    def decide(self, decision: Decision) -> None:
        campaign, names = decision.campaign, tuple(dict.fromkeys(self.names))
        for who in names:
            if not campaign.roster[who].listed:
                raise Refused(
                    "retired", "{name} is already off the lists.", name=campaign.name(who)
                )
        living = [who for who in names if campaign.roster[who].status == "active"]
        for who in living:
            require_free_to_die(campaign, who)
        # All go before any game is told, so that no turn passes to one who is about to leave.
        for who in living:
            decision.record(Retired(who=who))
        decision.record(Unlisted(names=names))
        for who in living:
            tell_games(decision, who)
