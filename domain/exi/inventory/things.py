"""Gear and items: gaining, making, wearing, stowing and losing them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.lookup import N, named, pick, pick_name
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events import sheets as events
from campaign_ledger.domain.exi.events.sheets import SheetEdit
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.sheets.fields import LONGEST_LIST, Count, Name, Positive
from campaign_ledger.domain.exi.sheets.gear import USABLE_KINDS, Gear, Item
from campaign_ledger.domain.exi.sheets.words import WEIGHT_WORDS
from campaign_ledger.domain.exi.state import WORLD, figure
from campaign_ledger.domain.exi.stats.effects import require_own_form
from campaign_ledger.domain.exi.stats.health import change_money, follow_full_health
from campaign_ledger.domain.exi.stats.profile import Profile, conscious, living
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove, edit_sheet
from campaign_ledger.domain.messages import msg

THING = Input("THING", "Thing", "The thing's name.")
_COUNT = Input("--count N", "Count", "How many are added.")
_WeightClass = Annotated[
    Label | None,
    Input(
        "--weight CLASS",
        "Weight",
        "very-heavy, heavy, medium, light (if not given) or very-light.",
        choices=WEIGHT_WORDS.ids,
        tries=["very-light"],
    ),
]


def owned(me: Profile, typed: str, things: Iterable[N], rule: str = "exi.gear") -> N:
    missing = msg("{name} has nothing called “{typed}”.", name=me.name, typed=typed)
    return pick(typed, things, rule, missing)


class _GearMove(PersonalMove):
    def change(self, decision: Decision, edits: Iterable[SheetEdit], note: str | None) -> None:
        """What is worn can weigh on health."""
        edit_sheet(decision, self.who, edits)
        follow_full_health(decision, self.who, note)
        conclude(decision, [self.who])

    def counted(self, name: str, had: int, change: int) -> events.Counted:
        if had + change < 0:
            raise Refused("exi.gear", "There are not that many of “{what}”.", what=name)
        return events.Counted(who=self.who, thing=name, change=change, total=had + change)

    def more_of(self, decision: Decision, name: str, count: int, weight: str | None) -> SheetEdit:
        """More of an item that is there, or else a new one."""
        kind = WEIGHT_WORDS.read(weight) if weight else None
        item = named(name, figure(decision.campaign, self.who).sheet.items)
        if item and kind not in (None, item.weight):
            raise Refused(
                "exi.gear",
                "“{what}” already has another weight. Leave out {field[exi.item.weight]}.",
                what=item.name,
            )
        if item:
            return self.counted(item.name, item.count, count)
        new = Item(name=name, count=count, weight=kind or "light")
        return events.GearGained(who=self.who, gear=Gear(items=(new,)))


class _Purchase(_GearMove):
    cost: Annotated[
        Number,
        Input("--cost N", "Cost", "Taken from their money. Below 0 it is a sale.", gms_word=True),
    ] = 0

    def pay(self, decision: Decision, note: str | None) -> None:
        if self.cost:
            reason = "bought" if self.cost > 0 else "sold"
            change_money(decision, self.who, -self.cost, reason, note)


def _weightless(draft: Draft) -> list[Gear]:
    """Gear that fits any pack, to try in search of a legal move."""
    return [Gear(items=(Item(name="#", count=0),))]


class Give(_Purchase):
    """New gear is worn at once where its place is free, and stowed where it is not."""

    kind = "exi.give"
    about = About(
        "Give gear",
        "Give weapons, armour, a shield, accessories or items from a file.",
        "Ysolde loot.toml --cost 15",
        gms_word=True,
    )

    gear: Annotated[Gear, Input("", "Gear", "They are written as on a sheet.", tries=_weightless)]

    def decide(self, decision: Decision) -> None:
        listed = ", ".join(each.name for each in self.gear.things())
        if not listed:
            raise BadInput("The file holds no weapons, armour, shield, accessories or items.")
        me, gear = living(decision.campaign, self.who), self.gear
        for name in _without_a_place(me, gear):
            gear = gear.with_thing(name, lambda thing: thing.model_copy(update={"stowed": True}))
        self.pay(decision, listed)
        self.change(decision, [events.GearGained(who=self.who, gear=gear)], listed)


def _without_a_place(me: Profile, new: Gear) -> Iterator[str]:
    yield from (each.name for each in new.things() if not me.sheet.has_place_for(each))
    free = 0 if me.fighting else USABLE_KINDS - sum(each.at_hand for each in me.sheet.items)
    yield from [each.name for each in new.items if each.at_hand][free:]


class Stock(_Purchase):
    """Add to the count of an item, which may be new. A count below 0 takes away."""

    kind = "exi.item"
    about = About(
        "Add items",
        "Add to the count of an item, which may be new. The count may be negative.",
        "Ysolde Rope --weight medium --cost 2",
        "Ysolde Rations --count -1",
        gms_word=True,
    )

    item: Annotated[
        Name, replace(THING, choices=lambda draft: names(actor(draft).sheet.items), free=True)
    ]
    count: Annotated[Number, replace(_COUNT, tries=[-1])] = 1
    weight: _WeightClass = None

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        items, name = me.sheet.items, self.item
        if self.count == 0:
            raise BadInput("A count of 0 changes nothing.")
        if self.count < 0:
            name = owned(me, name, items).name
        edit = self.more_of(decision, name, self.count, self.weight)
        if isinstance(edit, events.GearGained) and (holder := _holder_of_usable(me, name)):
            decision.warn(
                msg(
                    "This “{what}” has no effect. The one that {name} has keeps its own "
                    "with {action[exi.hand]}.",
                    what=name,
                    name=holder,
                )
            )
        self.pay(decision, name)
        edit_sheet(decision, self.who, [edit])


def _holder_of_usable(me: Profile, name: str) -> str | None:
    for who, other in WORLD.of(me.campaign).figures.items():
        if other.seen_sheet and (item := named(name, other.sheet.items)) and item.effect:
            return me.campaign.name(who)
    return None


def _crafts_of(me: Profile) -> list[str]:
    conscious(me.campaign, me.who)
    require_own_form(me)
    if me.figure.npc or not me.sheet.crafts or me.fighting:
        raise Refused(
            "exi.craft", "Only a player character with a craft makes things, and not in a fight."
        )
    return me.sheet.crafts


def _crafters_items(draft: Draft) -> list[str]:
    _crafts_of(actor(draft))
    return names(actor(draft).sheet.items)


class Craft(_Purchase):
    """The GM says what it takes. Each mention in `materials` uses up one."""

    kind = "exi.craft"
    about = About(
        "Craft",
        "Make an item by one's craft.",
        "Ysolde Net --from Rope --weight medium",
        by="request",
    )

    item: Annotated[Name, THING.as_own(choices=_crafters_items, free=True)]
    count: Annotated[Positive, _COUNT.as_own()] = 1
    weight: _WeightClass = None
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
    cost: Annotated[Count, Input("--cost N", "Cost", "Taken from their money.", gms_word=True)] = 0
    by: Annotated[
        Label | None,
        Own(
            "--by CRAFT",
            "Craft",
            "For one who has two. Otherwise the first.",
            choices=lambda draft: _crafts_of(actor(draft)),
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        me = Profile(decision.campaign, self.who)
        crafts = _crafts_of(me)
        missing = msg("{name} has no craft “{typed}”.", name=me.name, typed=self.by)
        craft = pick_name(self.by, crafts, "exi.craft", missing) if self.by else crafts[0]
        decision.record(events.Crafted(who=self.who, craft=craft, item=self.item))
        for typed in self.materials:
            me = Profile(decision.campaign, self.who)
            used = owned(me, typed, me.sheet.items, "exi.craft")
            edit_sheet(decision, self.who, [self.counted(used.name, used.count, -1)])
        self.pay(decision, self.item)
        made = self.more_of(decision, self.item, self.count, self.weight)
        edit_sheet(decision, self.who, [made])


def _with_ammunition(draft: Draft) -> list[str]:
    return names(each for each in actor(draft).sheet.weapons if each.shots is not None)


class Supply(_Purchase):
    """Add to a ranged weapon's shots."""

    kind = "exi.ammo"
    about = About(
        "Add ammunition",
        "Add to a ranged weapon's shots.",
        "Corvin Crossbow --count 10 --cost 3",
        gms_word=True,
    )

    weapon: Annotated[Label, replace(THING, choices=_with_ammunition)]
    count: Annotated[Number, replace(_COUNT, tries=[1, -1])]

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        weapon = owned(me, self.weapon, me.sheet.weapons)
        if weapon.shots is None:
            raise Refused("exi.gear", "“{weapon}” uses no ammunition.", weapon=weapon.name)
        if self.count == 0:
            raise BadInput("A count of 0 changes nothing.")
        self.pay(decision, weapon.name)
        counted = self.counted(weapon.name, weapon.shots, self.count)
        edit_sheet(decision, self.who, [counted])


class Drop(_Purchase):
    kind = "exi.drop"
    about = About("Drop or sell", "Lose or sell a thing.", "Ysolde Helmet --cost -5", by="request")

    thing: Annotated[Label, THING.as_own(choices=lambda draft: names(actor(draft).sheet.things()))]

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        name = owned(me, self.thing, me.sheet.things()).name
        self.pay(decision, name)
        self.change(decision, [events.GearLost(who=self.who, thing=name)], name)


def _movable(draft: Draft, *, stowed: bool) -> list[str]:
    things = (each for each in actor(draft).sheet.things() if each.stowed == stowed)
    return names(each for each in things if not isinstance(each, Item) or each.effect)


class _PackMove(_GearMove):
    stows: ClassVar[bool]
    thing: Label

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        thing = owned(me, self.thing, me.sheet.things())
        if isinstance(thing, Item) and not thing.effect:
            raise Refused("exi.gear", "“{what}” is only ever carried.", what=thing.name)
        if isinstance(thing, Item) and me.fighting:
            raise Refused("exi.items", "Usable items are chosen before a fight.")
        if thing.stowed == self.stows:
            raise Refused("exi.gear", "“{what}” is already there.", what=thing.name)
        moved = events.GearMoved(who=self.who, thing=thing.name, stowed=self.stows)
        self.change(decision, [moved], thing.name)


class Equip(_PackMove):
    kind = "exi.equip"
    stows = False
    about = About(
        "Equip", "Take a thing from the pack, to wear or use.", "Ysolde Helmet", by="request"
    )

    thing: Annotated[Label, THING.as_own(choices=partial(_movable, stowed=True))]


class Stow(_PackMove):
    kind = "exi.stow"
    stows = True
    about = About("Stow", "Put a thing in the pack.", "Ysolde Helmet", by="request")

    thing: Annotated[Label, THING.as_own(choices=partial(_movable, stowed=False))]
