"""A check of an attribute."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, Own
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.three_by_three import events, state
from campaign_ledger.domain.three_by_three.blows import Target
from campaign_ledger.domain.three_by_three.hits import passes
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES


class Check(Move):
    """It succeeds on d6 ≤ attribute + modifier. The die is rolled even where that is certain."""

    kind = "3x3.check"
    about = About(
        "Check",
        "Roll a d6, which must not be above the attribute.",
        "Boris strength --mod -2",
        by="request",
        rolls=True,
    )

    who: Actor
    attribute: Annotated[
        Label,
        Own(
            "ATTRIBUTE",
            "Attribute",
            "strength, agility, endurance, intellect or perception.",
            choices=ATTRIBUTES.ids,
        ),
    ]
    mod: Annotated[Number, Input("--mod N", "Modifier", "Added to the attribute.")] = 0

    def decide(self, decision: Decision) -> None:
        sheet = state.active_fighter(decision.campaign, self.who)
        attribute = ATTRIBUTES.read(self.attribute)
        decision.record(events.Tried(who=self.who, attribute=attribute))
        target = (sheet.attribute(attribute), Modifier(amount=self.mod, reason="3x3.modifier"))
        success = passes(decision, Purpose("3x3.check", self.who), Target(target))
        decision.record(events.Checked(who=self.who, success=success))
