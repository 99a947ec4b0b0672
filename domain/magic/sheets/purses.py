"""Silver that changes hands."""

from typing import Annotated

from campaign_ledger.domain.engine.actors import actor_among
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import Positive
from campaign_ledger.domain.magic.world.events import SilverHanded
from campaign_ledger.domain.magic.world.inputs import others
from campaign_ledger.domain.magic.world.sheet_values import SheetMove, change, secrecy
from campaign_ledger.domain.magic.world.state import WORLD, active_creature, creature


def _with_silver(draft: Draft) -> list[str]:
    """A sealed purse may hold some."""
    sheets = WORLD.of(draft.campaign).creatures.items()
    return [who for who, each in sheets if each.values.get("silver") != 0]


class Hand(SheetMove):
    """The giver may be down or dead, and is then looted."""

    kind = "magic.hand"
    about = About(
        "Hand over silver",
        "Pass silver to another. Its owner may be down or dead, and is then looted.",
        "Zot Ylva --silver 200",
        by="request",
    )

    who: Annotated[Who, actor_among(_with_silver)]
    taker: Annotated[Who, Own("OTHER", "To whom", "Who gets it.", choices=others)]
    silver: Annotated[Positive, Own("--silver N", "Silver", "How much.")]

    def seen_by(self, campaign: Campaign) -> Audience | None:
        """A player character's own purse tells the amount."""
        return None if secrecy(campaign, self.who) is None else secrecy(campaign, self.taker)

    def decide(self, decision: Decision) -> None:
        campaign = decision.campaign
        giver = campaign.name(self.who)
        active_creature(campaign, self.taker)
        if self.taker == self.who:
            raise Refused("magic.silver", "{name} has that silver already.", name=giver)
        if (purse := creature(campaign, self.who).value("silver")) < self.silver:
            raise Refused("magic.silver", "{name} has only {n} silver.", name=giver, n=purse)
        decision.record(SilverHanded(who=self.who, taker=self.taker))
        change(decision, self.who, "silver", -self.silver, "given", self.taker)
        change(decision, self.taker, "silver", self.silver, "received", self.who)
