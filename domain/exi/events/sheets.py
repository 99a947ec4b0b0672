"""What changes a sheet during play: gear that comes and goes, and growth."""

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.shelved import Shelved
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.exi.events.characters import PersonalEvent
from campaign_ledger.domain.exi.sheets.fields import Ability, Amount
from campaign_ledger.domain.exi.sheets.gear import Armour, Gear, Item, Thing, Weapon
from campaign_ledger.domain.exi.sheets.sheet import Lore, Sheet
from campaign_ledger.domain.exi.state import Figure, with_dice_final


class SheetEdit(PersonalEvent):
    def edit(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError

    def change_in(self, figure: Figure, move: int) -> Figure:
        return figure._replace(seen_sheet=figure.seen_sheet and Shelved(self.edit(figure.sheet)))


def _extended(sheet: Sheet, more: Frozen) -> Sheet:
    lists = {key: getattr(sheet, key) + added for key, added in more if isinstance(added, tuple)}
    return sheet.model_copy(update=lists)


def _counted(thing: Thing, change: int, *, unloaded: bool | None = None) -> Thing:
    if isinstance(thing, Item):
        return thing.model_copy(update={"count": thing.count + change})
    assert isinstance(thing, Weapon)
    assert thing.ranged
    update = {
        "ammunition": None if thing.shots is None else thing.shots + change,
        "unloaded": thing.ranged.unloaded if unloaded is None else unloaded,
    }
    return thing.model_copy(update={"ranged": thing.ranged.model_copy(update=update)})


class GearGained(SheetEdit):
    kind = "exi.gear-gained"
    gear: Gear

    def edit(self, sheet: Sheet) -> Sheet:
        return _extended(sheet, self.gear)


class Handed(Event):
    """What goes from one to another. `count` is of an item, or with `shots` of a weapon's shots."""

    kind = "exi.handed"
    who: Who
    to: Who
    thing: str | None = None
    count: int | None = None
    shots: bool | None = None
    money: int | None = None
    looted: bool


class Received(SheetEdit):
    """One thing. It takes the place of a namesake that has run out."""

    kind = "exi.received"
    gear: Gear

    def edit(self, sheet: Sheet) -> Sheet:
        for thing in self.gear.things():
            sheet = sheet.with_thing(thing.name, lambda old: None)
        return _extended(sheet, self.gear)


class ArmourWorn(SheetEdit):
    kind = "exi.armour-worn"
    thing: str
    change: int
    total: int

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.thing, self._worn)

    def _worn(self, thing: Thing) -> Thing:
        assert isinstance(thing, Armour)
        return thing.model_copy(update={"points": self.total})


class GearLost(SheetEdit):
    kind = "exi.gear-lost"
    thing: str

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.thing, lambda thing: None)


class GearMoved(SheetEdit):
    kind = "exi.gear-moved"
    thing: str
    stowed: bool

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.thing, lambda t: t.model_copy(update={"stowed": self.stowed}))


class Counted(SheetEdit):
    """There are more or fewer of an item, or of a weapon's shots."""

    kind = "exi.counted"
    thing: str
    change: int
    total: int

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.thing, lambda thing: _counted(thing, self.change))


class Shot(SheetEdit):
    """Everyone sees it, so it says what is left only for a player character."""

    kind = "exi.shot"
    weapon: str
    left: int | None = None
    unloaded: bool

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.weapon, lambda t: _counted(t, -1, unloaded=self.unloaded))


class _Deed(SheetEdit):
    """Something that its character does, after which a god's favour cannot reroll their dice."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return with_dice_final(super().apply(campaign, move), self.who)


class Reloaded(_Deed):
    kind = "exi.reloaded"
    weapon: str

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.weapon, lambda thing: _counted(thing, 0, unloaded=False))


class ItemUsed(_Deed):
    kind = "exi.item-used"
    item: str
    targets: tuple[Who, ...]
    left: int | None = None

    def edit(self, sheet: Sheet) -> Sheet:
        return sheet.with_thing(self.item, lambda thing: _counted(thing, -1))


class Learned(SheetEdit):
    kind = "exi.learned"
    lore: Lore

    def edit(self, sheet: Sheet) -> Sheet:
        craft = self.lore.craft or sheet.craft
        return _extended(sheet, self.lore).model_copy(update={"craft": craft})


class AbilityLearned(SheetEdit):
    kind = "exi.ability-learned"
    ability: Ability
    reason: str

    def edit(self, sheet: Sheet) -> Sheet:
        learned = (*(sheet.abilities.learned or ()), self.ability)
        abilities = sheet.abilities.model_copy(update={"learned": learned})
        return sheet.model_copy(update={"abilities": abilities})


class Improved(SheetEdit):
    kind = "exi.improved"
    ability: str
    change: int
    total: int
    reason: str

    def edit(self, sheet: Sheet) -> Sheet:
        others = (each for each in sheet.improved if name_key(each.name) != name_key(self.ability))
        improved = Amount.model_construct(name=self.ability, amount=self.total)
        return sheet.model_copy(update={"improved": (*others, improved)})


class StatusChanged(SheetEdit):
    kind = "exi.status-changed"
    status: str
    held: bool

    def edit(self, sheet: Sheet) -> Sheet:
        others = tuple(each for each in sheet.statuses if each != self.status)
        return sheet.model_copy(
            update={"statuses": (*others, self.status) if self.held else others}
        )


class Crafted(Event):
    kind = "exi.crafted"
    who: Who
    craft: str
    item: str
