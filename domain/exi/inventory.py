"""Gear and items: gaining, wearing, stowing, using, making and losing them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.editing import Bookkeeping, edit_sheet
from campaign_ledger.domain.exi.effects import (
    require_forms,
    require_own_form,
    require_targets,
    take_effect,
)
from campaign_ledger.domain.exi.fields import LONGEST_LIST, Count, Name, Positive
from campaign_ledger.domain.exi.gear import USABLE_KINDS, Gear, Item, Thing
from campaign_ledger.domain.exi.health import change_money, follow_full_health
from campaign_ledger.domain.exi.inputs import Targets, actor, names, ready
from campaign_ledger.domain.exi.profile import Profile
from campaign_ledger.domain.exi.sheet import Sheet
from campaign_ledger.domain.exi.sheet_events import (
    Counted,
    GearGained,
    GearLost,
    GearMoved,
    ItemUsed,
    SheetEdit,
)
from campaign_ledger.domain.exi.state import conscious, living
from campaign_ledger.domain.exi.turns import conclude, require_round
from campaign_ledger.domain.exi.words import WEIGHT_WORDS
from campaign_ledger.domain.messages import Message, msg

_THING = Input("THING", "Thing", "The thing's name.")
_COUNT = Input("--count N", "Count", "How many are added.")
_Weight = Annotated[
    Label | None,
    Input(
        "--weight CLASS",
        "Weight",
        "very-heavy, heavy, medium, light (if not given) or very-light.",
        choices=WEIGHT_WORDS.ids,
        tries=["very-light"],
    ),
]


def _items(draft: Draft) -> list[str]:
    return names(actor(draft).sheet.items)


def _lacks(decision: Decision, who: str, typed: str) -> Message:
    return msg(
        "{name} has nothing called “{typed}”.", name=decision.campaign.name(who), typed=typed
    )


class _GearMove(Bookkeeping):
    def sheet(self, decision: Decision) -> Sheet:
        return living(decision.campaign, self.who).sheet

    def find(self, decision: Decision, typed: str) -> Thing:
        return pick(
            typed, self.sheet(decision).things(), "exi.gear", _lacks(decision, self.who, typed)
        )

    def change(self, decision: Decision, edits: Iterable[SheetEdit], note: str | None) -> None:
        """What is worn can weigh on health."""
        edit_sheet(decision, self.who, edits)
        follow_full_health(decision, self.who, note)
        conclude(decision, [self.who])

    def counted(self, name: str, had: int, change: int) -> Counted:
        if had + change < 0:
            raise Refused("exi.gear", msg("There are not that many of “{what}”.", what=name))
        return Counted(who=self.who, thing=name, change=change, total=had + change)

    def more_of(self, sheet: Sheet, name: str, count: int, weight: str | None) -> SheetEdit:
        """More of an item that is there, or else a new one."""
        kind = WEIGHT_WORDS.read(weight) if weight else None
        item = named(name, sheet.items)
        if item and kind not in (None, item.weight):
            text = msg(
                "“{what}” already has another weight. Leave out {field[exi.item.weight]}.",
                what=item.name,
            )
            raise Refused("exi.gear", text)
        if item:
            return self.counted(item.name, item.count, count)
        new = Item(name=name, count=count, weight=kind or "light")
        return GearGained(who=self.who, gear=Gear(items=(new,)))


class _Purchase(_GearMove):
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


class Give(_Purchase):
    """New gear is worn at once where its place is free, and stowed where it is not."""

    kind = "exi.give"
    about = About(
        "Give gear",
        "Give weapons, armour, a shield, accessories or items from a file.",
        "exi give Ysolde loot.toml --cost 15",
    )

    gear: Annotated[Gear, Input("", "Gear", "They are written as on a sheet.", tries=_weightless)]

    def decide(self, decision: Decision) -> None:
        names = ", ".join(each.name for each in self.gear.things())
        if not names:
            raise BadInput(msg("The file holds no weapons, armour, shield, accessories or items."))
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


class Stock(_Purchase):
    """Add to the count of an item, which may be new. A count below 0 takes away."""

    kind = "exi.item"
    about = About(
        "Add items",
        "Add to the count of an item, which may be new. The count may be negative.",
        "exi item Ysolde Rope --weight medium --cost 2",
        "exi item Ysolde Rations --count -1",
    )

    item: Annotated[Name, replace(_THING, choices=_items, free=True)]
    count: Annotated[Number, replace(_COUNT, tries=[-1])] = 1
    weight: _Weight = None

    def decide(self, decision: Decision) -> None:
        sheet, name = self.sheet(decision), self.item
        if self.count == 0:
            raise BadInput(msg("A count of 0 changes nothing."))
        if self.count < 0:
            name = pick(name, sheet.items, "exi.gear", _lacks(decision, self.who, name)).name
        edit = self.more_of(sheet, name, self.count, self.weight)
        self.pay(decision, name)
        edit_sheet(decision, self.who, [edit])


def _with_ammunition(draft: Draft) -> list[str]:
    return names(
        w for w in actor(draft).sheet.weapons if w.ranged and w.ranged.ammunition is not None
    )


class Supply(_Purchase):
    """Add to a ranged weapon's shots."""

    kind = "exi.ammo"
    about = About(
        "Add ammunition",
        "Add to a ranged weapon's shots.",
        "exi ammo Corvin Crossbow --count 10 --cost 3",
    )

    weapon: Annotated[Label, replace(_THING, choices=_with_ammunition)]
    count: Annotated[Number, replace(_COUNT, tries=[1, -1])]

    def decide(self, decision: Decision) -> None:
        missing = _lacks(decision, self.who, self.weapon)
        weapon = pick(self.weapon, self.sheet(decision).weapons, "exi.gear", missing)
        if weapon.ranged is None or weapon.ranged.ammunition is None:
            raise Refused("exi.gear", msg("“{weapon}” uses no ammunition.", weapon=weapon.name))
        if self.count == 0:
            raise BadInput(msg("A count of 0 changes nothing."))
        self.pay(decision, weapon.name)
        edit_sheet(
            decision, self.who, [self.counted(weapon.name, weapon.ranged.ammunition, self.count)]
        )


class Drop(_Purchase):
    kind = "exi.drop"
    about = About(
        "Drop or sell", "Lose or sell a thing.", "exi drop Ysolde Helmet --cost -5", by="request"
    )

    thing: Annotated[
        Label, replace(_THING, choices=lambda draft: names(actor(draft).sheet.things()), own=True)
    ]

    def decide(self, decision: Decision) -> None:
        name = self.find(decision, self.thing).name
        self.pay(decision, name)
        self.change(decision, [GearLost(who=self.who, thing=name)], name)


def _movable(draft: Draft, *, stowed: bool) -> list[str]:
    things = (each for each in actor(draft).sheet.things() if each.stowed == stowed)
    return names(each for each in things if not isinstance(each, Item) or each.effect)


class _Rearranging(_GearMove):
    thing: Label

    def move(self, decision: Decision, *, stowed: bool) -> None:
        thing = self.find(decision, self.thing)
        if isinstance(thing, Item) and not thing.effect:
            raise Refused("exi.gear", msg("“{what}” is only ever carried.", what=thing.name))
        if isinstance(thing, Item) and Profile(decision.campaign, self.who).fighting:
            raise Refused("exi.items", msg("Usable items are chosen before a fight."))
        if thing.stowed == stowed:
            raise Refused("exi.gear", msg("“{what}” is already there.", what=thing.name))
        self.change(
            decision, [GearMoved(who=self.who, thing=thing.name, stowed=stowed)], thing.name
        )


class Equip(_Rearranging):
    kind = "exi.equip"
    about = About(
        "Equip",
        "Take a thing from the pack, to wear or use.",
        "exi equip Ysolde Helmet",
        by="request",
    )

    thing: Annotated[Label, replace(_THING, choices=partial(_movable, stowed=True), own=True)]

    def decide(self, decision: Decision) -> None:
        self.move(decision, stowed=False)


class Stow(_Rearranging):
    kind = "exi.stow"
    about = About("Stow", "Put a thing in the pack.", "exi stow Ysolde Helmet", by="request")

    thing: Annotated[Label, replace(_THING, choices=partial(_movable, stowed=False), own=True)]

    def decide(self, decision: Decision) -> None:
        self.move(decision, stowed=True)


class Crafted(Event):
    kind = "exi.crafted"
    who: Who
    craft: str
    item: str


def _craft_of(me: Profile) -> str:
    conscious(me.campaign, me.who)
    require_own_form(me)
    if me.figure.npc or not me.sheet.craft or me.fighting:
        text = msg("Only a player character with a craft makes things, and not in a fight.")
        raise Refused("exi.craft", text)
    return me.sheet.craft


def _crafters_items(draft: Draft) -> list[str]:
    _craft_of(actor(draft))
    return _items(draft)


class Craft(_Purchase):
    """The GM says what it takes. Each mention in `materials` uses up one."""

    kind = "exi.craft"
    about = About(
        "Craft",
        "Make an item by one's craft.",
        "exi craft Ysolde Net --from Rope --weight medium",
        by="request",
    )

    item: Annotated[Name, replace(_THING, choices=_crafters_items, free=True, own=True)]
    count: Annotated[Positive, replace(_COUNT, own=True)] = 1
    weight: _Weight = None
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
                typed, self.sheet(decision).items, "exi.craft", _lacks(decision, self.who, typed)
            )
            edit_sheet(decision, self.who, [self.counted(used.name, used.count, -1)])
        self.pay(decision, self.item)
        made = self.more_of(self.sheet(decision), self.item, self.count, self.weight)
        edit_sheet(decision, self.who, [made])


def _usable(draft: Draft) -> list[str]:
    me = ready(draft)
    return names(each for each in me.sheet.items if (each.at_hand if me.fighting else each.count))


class UseItem(Move):
    """In a fight it is used in the owner's round, and does not spend it."""

    kind = "exi.use"
    about = About(
        "Use an item",
        "Use up one item. In a fight it needs one's own round, and does not spend it.",
        "exi use Corvin Salve Ysolde",
        by="request",
    )

    who: Actor
    item: Annotated[Label, replace(_THING, choices=_usable, own=True)]
    targets: Targets = ()

    def decide(self, decision: Decision) -> None:
        require_round(decision.campaign, self.who, or_at_peace=True)
        me = Profile(decision.campaign, self.who)
        require_own_form(me)
        item = pick(self.item, me.sheet.items, "exi.items", _lacks(decision, self.who, self.item))
        effect = item.effect
        if not item.count:
            raise Refused("exi.items", msg("“{what}” has run out.", what=item.name))
        if me.fighting and not item.at_hand:
            text = msg("“{what}” is not one of the usable items in this fight.", what=item.name)
            raise Refused("exi.items", text)
        if effect and effect.harms and not self.targets:
            raise Refused("exi.targets", msg("“{what}” does harm. Name a target.", what=item.name))
        targets = self.targets or (self.who,)
        require_targets(decision.campaign, self.who, item.name, targets, item.targets)
        require_forms(decision.campaign, effect, targets)
        left = None if me.figure.npc else item.count - 1
        decision.record(ItemUsed(who=self.who, item=item.name, targets=targets, left=left))
        if effect:
            for target in targets:
                take_effect(decision, self.who, target, item.name, effect)
            conclude(decision, targets)
