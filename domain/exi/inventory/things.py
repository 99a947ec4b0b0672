"""Gear and items: gaining, wearing, stowing and losing them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.events.sheets import (
    Counted,
    GearGained,
    GearLost,
    GearMoved,
    SheetEdit,
)
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.rounds import conclude
from campaign_ledger.domain.exi.sheets.fields import Name
from campaign_ledger.domain.exi.sheets.gear import USABLE_KINDS, Gear, Item, Thing
from campaign_ledger.domain.exi.sheets.sheet import Sheet
from campaign_ledger.domain.exi.sheets.words import WEIGHT_WORDS
from campaign_ledger.domain.exi.state import living
from campaign_ledger.domain.exi.stats.health import change_money, follow_full_health
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove, edit_sheet
from campaign_ledger.domain.messages import Message, msg

THING = Input("THING", "Thing", "The thing's name.")
COUNT = Input("--count N", "Count", "How many are added.")
WeightClass = Annotated[
    Label | None,
    Input(
        "--weight CLASS",
        "Weight",
        "very-heavy, heavy, medium, light (if not given) or very-light.",
        choices=WEIGHT_WORDS.ids,
        tries=["very-light"],
    ),
]


def lacks(decision: Decision, who: str, typed: str) -> Message:
    return msg(
        "{name} has nothing called “{typed}”.", name=decision.campaign.name(who), typed=typed
    )


class _GearMove(PersonalMove):
    def sheet(self, decision: Decision) -> Sheet:
        return living(decision.campaign, self.who).sheet

    def find(self, decision: Decision, typed: str) -> Thing:
        return pick(
            typed, self.sheet(decision).things(), "exi.gear", lacks(decision, self.who, typed)
        )

    def change(self, decision: Decision, edits: Iterable[SheetEdit], note: str | None) -> None:
        """What is worn can weigh on health."""
        edit_sheet(decision, self.who, edits)
        follow_full_health(decision, self.who, note)
        conclude(decision, [self.who])

    def counted(self, name: str, had: int, change: int) -> Counted:
        if had + change < 0:
            raise Refused("exi.gear", "There are not that many of “{what}”.", what=name)
        return Counted(who=self.who, thing=name, change=change, total=had + change)

    def more_of(self, sheet: Sheet, name: str, count: int, weight: str | None) -> SheetEdit:
        """More of an item that is there, or else a new one."""
        kind = WEIGHT_WORDS.read(weight) if weight else None
        item = named(name, sheet.items)
        if item and kind not in (None, item.weight):
            raise Refused(
                "exi.gear",
                "“{what}” already has another weight. Leave out {field[exi.item.weight]}.",
                what=item.name,
            )
        if item:
            return self.counted(item.name, item.count, count)
        new = Item(name=name, count=count, weight=kind or "light")
        return GearGained(who=self.who, gear=Gear(items=(new,)))


class Purchase(_GearMove):
    cost: Annotated[
        Number, Input("--cost N", "Cost", "Taken from their money. Below 0 it is a sale.")
    ] = 0

    def pay(self, decision: Decision, note: str | None) -> None:
        if self.cost:
            change_money(
                decision, self.who, -self.cost, "bought" if self.cost > 0 else "sold", note
            )


def _weightless(draft: Draft) -> list[Gear]:
    return [Gear(items=(Item(name="#", count=0),))]


class Give(Purchase):
    """New gear is worn at once where its place is free, and stowed where it is not."""

    kind = "exi.give"
    about = About(
        "Give gear",
        "Give weapons, armour, a shield, accessories or items from a file.",
        "Ysolde loot.toml --cost 15",
    )

    gear: Annotated[Gear, Input("", "Gear", "They are written as on a sheet.", tries=_weightless)]

    def decide(self, decision: Decision) -> None:
        names = ", ".join(each.name for each in self.gear.things())
        if not names:
            raise BadInput("The file holds no weapons, armour, shield, accessories or items.")
        me, gear = Profile(decision.campaign, self.who), self.gear
        for name in _without_a_place(self.sheet(decision), gear, fighting=me.fighting):
            gear = gear.with_thing(name, lambda thing: thing.model_copy(update={"stowed": True}))
        self.pay(decision, names)
        self.change(decision, [GearGained(who=self.who, gear=gear)], names)


def _without_a_place(sheet: Sheet, new: Gear, *, fighting: bool) -> Iterator[str]:
    taken = {each.piece for each in sheet.armour if not each.stowed}
    yield from (each.name for each in new.armour if each.piece in taken)
    if any(not each.stowed for each in sheet.shield):
        yield from (each.name for each in new.shield)
    free = 0 if fighting else USABLE_KINDS - sum(each.at_hand for each in sheet.items)
    yield from [each.name for each in new.items if each.at_hand][free:]


class Stock(Purchase):
    """Add to the count of an item, which may be new. A count below 0 takes away."""

    kind = "exi.item"
    about = About(
        "Add items",
        "Add to the count of an item, which may be new. The count may be negative.",
        "Ysolde Rope --weight medium --cost 2",
        "Ysolde Rations --count -1",
    )

    item: Annotated[
        Name, replace(THING, choices=lambda draft: names(actor(draft).sheet.items), free=True)
    ]
    count: Annotated[Number, replace(COUNT, tries=[-1])] = 1
    weight: WeightClass = None

    def decide(self, decision: Decision) -> None:
        sheet, name = self.sheet(decision), self.item
        if self.count == 0:
            raise BadInput("A count of 0 changes nothing.")
        if self.count < 0:
            name = pick(name, sheet.items, "exi.gear", lacks(decision, self.who, name)).name
        edit = self.more_of(sheet, name, self.count, self.weight)
        self.pay(decision, name)
        edit_sheet(decision, self.who, [edit])


def _with_ammunition(draft: Draft) -> list[str]:
    return names(
        w for w in actor(draft).sheet.weapons if w.ranged and w.ranged.ammunition is not None
    )


class Supply(Purchase):
    """Add to a ranged weapon's shots."""

    kind = "exi.ammo"
    about = About(
        "Add ammunition", "Add to a ranged weapon's shots.", "Corvin Crossbow --count 10 --cost 3"
    )

    weapon: Annotated[Label, replace(THING, choices=_with_ammunition)]
    count: Annotated[Number, replace(COUNT, tries=[1, -1])]

    def decide(self, decision: Decision) -> None:
        missing = lacks(decision, self.who, self.weapon)
        weapon = pick(self.weapon, self.sheet(decision).weapons, "exi.gear", missing)
        if weapon.ranged is None or weapon.ranged.ammunition is None:
            raise Refused("exi.gear", "“{weapon}” uses no ammunition.", weapon=weapon.name)
        if self.count == 0:
            raise BadInput("A count of 0 changes nothing.")
        self.pay(decision, weapon.name)
        edit_sheet(
            decision, self.who, [self.counted(weapon.name, weapon.ranged.ammunition, self.count)]
        )


class Drop(Purchase):
    kind = "exi.drop"
    about = About("Drop or sell", "Lose or sell a thing.", "Ysolde Helmet --cost -5", by="request")

    thing: Annotated[
        Label, replace(THING, choices=lambda draft: names(actor(draft).sheet.things()), own=True)
    ]

    def decide(self, decision: Decision) -> None:
        name = self.find(decision, self.thing).name
        self.pay(decision, name)
        self.change(decision, [GearLost(who=self.who, thing=name)], name)


def _movable(draft: Draft, *, stowed: bool) -> list[str]:
    things = (each for each in actor(draft).sheet.things() if each.stowed == stowed)
    return names(each for each in things if not isinstance(each, Item) or each.effect)


class _PackMove(_GearMove):
    thing: Label

    def move(self, decision: Decision, *, stowed: bool) -> None:
        thing = self.find(decision, self.thing)
        if isinstance(thing, Item) and not thing.effect:
            raise Refused("exi.gear", "“{what}” is only ever carried.", what=thing.name)
        if isinstance(thing, Item) and Profile(decision.campaign, self.who).fighting:
            raise Refused("exi.items", "Usable items are chosen before a fight.")
        if thing.stowed == stowed:
            raise Refused("exi.gear", "“{what}” is already there.", what=thing.name)
        self.change(
            decision, [GearMoved(who=self.who, thing=thing.name, stowed=stowed)], thing.name
        )


class Equip(_PackMove):
    kind = "exi.equip"
    about = About(
        "Equip", "Take a thing from the pack, to wear or use.", "Ysolde Helmet", by="request"
    )

    thing: Annotated[Label, replace(THING, choices=partial(_movable, stowed=True), own=True)]

    def decide(self, decision: Decision) -> None:
        self.move(decision, stowed=False)


class Stow(_PackMove):
    kind = "exi.stow"
    about = About("Stow", "Put a thing in the pack.", "Ysolde Helmet", by="request")

    thing: Annotated[Label, replace(THING, choices=partial(_movable, stowed=False), own=True)]

    def decide(self, decision: Decision) -> None:
        self.move(decision, stowed=True)
