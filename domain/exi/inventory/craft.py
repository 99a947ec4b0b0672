"""Making an item by one's craft."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.sheets import Crafted
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.inventory.things import COUNT, THING, Purchase, WeightClass, lacks
from campaign_ledger.domain.exi.sheets.fields import LONGEST_LIST, Count, Name, Positive
from campaign_ledger.domain.exi.state import conscious
from campaign_ledger.domain.exi.stats.effects import require_own_form
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.domain.exi.stats.sheet_changes import edit_sheet


def _craft_of(me: Profile) -> str:
    conscious(me.campaign, me.who)
    require_own_form(me)
    if me.figure.npc or not me.sheet.craft or me.fighting:
        raise Refused(
            "exi.craft", "Only a player character with a craft makes things, and not in a fight."
        )
    return me.sheet.craft


def _crafters_items(draft: Draft) -> list[str]:
    _craft_of(actor(draft))
    return names(actor(draft).sheet.items)


class Craft(Purchase):
    """The GM says what it takes. Each mention in `materials` uses up one."""

    kind = "exi.craft"
    about = About(
        "Craft",
        "Make an item by one's craft.",
        "Ysolde Net --from Rope --weight medium",
        by="request",
    )

    item: Annotated[Name, replace(THING, choices=_crafters_items, free=True, own=True)]
    count: Annotated[Positive, replace(COUNT, own=True)] = 1
    weight: WeightClass = None
    materials: Annotated[
        tuple[Label, ...],
        Field(max_length=LONGEST_LIST),
        Input(
            "--from THING",
            "Materials",
            "One of it is used up.",
            choices=_crafters_items,
            tries=True,
        ),
    ] = ()
    cost: Annotated[Count, Input("--cost N", "Cost", "Taken from their money.")] = 0

    def decide(self, decision: Decision) -> None:
        craft = _craft_of(Profile(decision.campaign, self.who))
        decision.record(Crafted(who=self.who, craft=craft, item=self.item))
        for typed in self.materials:
            used = pick(
                typed, self.sheet(decision).items, "exi.craft", lacks(decision, self.who, typed)
            )
            edit_sheet(decision, self.who, [self.counted(used.name, used.count, -1)])
        self.pay(decision, self.item)
        made = self.more_of(self.sheet(decision), self.item, self.count, self.weight)
        edit_sheet(decision, self.who, [made])
