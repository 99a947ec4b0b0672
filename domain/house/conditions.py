"""A word on a character, which has no effect but to be seen."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, OptionalReason
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import unknown
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.house.events import ConditionChanged
from campaign_ledger.domain.house.setup import require_room
from campaign_ledger.domain.house.state import HOUSE, named
from campaign_ledger.domain.messages import msg


def _in_use(draft: Draft) -> list[str]:
    sheets = HOUSE.of(draft.campaign).sheets.values()
    return list(dict.fromkeys(each for sheet in sheets for each in sheet.conditions))


class SetCondition(Move):
    kind = "house.condition"
    about = About(
        "Condition",
        "Put a condition on a character, or take it off.",
        'Wren poisoned --reason "A marsh adder"',
        "Wren poisoned --off",
    )

    who: Actor
    condition: Annotated[
        Label, Input("TEXT", "Condition", "A word, like poisoned.", choices=_in_use, free=True)
    ]
    off: Annotated[bool, Input("--off", "Take it off", "The condition ends.")] = False
    reason: OptionalReason = None

    def decide(self, decision: Decision) -> None:
        campaign, typed = decision.campaign, " ".join(self.condition.split())
        campaign.require_active(self.who)
        held = list(HOUSE.of(campaign).sheet(self.who).conditions)
        found, name = named(typed, held), campaign.name(self.who)
        if not name_key(typed):
            raise Refused(self.kind, "A name cannot be empty.")
        if self.off and not found:
            missing = msg("{name} has no condition “{condition}”.", name=name, condition=typed)
            raise unknown(typed, held, self.kind, missing)
        if found and not self.off:
            raise Refused(
                self.kind,
                "{name} already has the condition “{condition}”.",
                name=name,
                condition=found,
            )
        if not self.off:
            require_room(held, self.kind)
        decision.record(
            ConditionChanged(
                who=self.who, condition=found or typed, on=not self.off, note=self.reason
            )
        )
