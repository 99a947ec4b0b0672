"""What happens to a fighter's sheet. Of an NPC's, a viewer may have missed any part."""

from typing import Literal

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.three_by_three.state import ARENA, Body, Fighter, Weapon
from campaign_ledger.domain.three_by_three.vocabulary import Attribute, Harm, Kind

Part = Literal["body", "hits", "weapons"]


class OnSheet(Event):
    who: Who

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        arena = ARENA.of(campaign)
        changed = self.changed(arena.fighters.get(self.who, Fighter()), move)
        return ARENA.put(campaign, arena._replace(fighters={**arena.fighters, self.who: changed}))

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        raise NotImplementedError


class NpcJoined(OnSheet):
    """The public fact. A sealed `Joined` follows."""

    kind = "3x3.npc-joined"

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return Fighter(npc=True)


class Joined(OnSheet):
    kind = "3x3.joined"
    attributes: dict[Attribute, int]
    soaks: tuple[Harm, ...]

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return sheet._replace(seen_body=Body(self.attributes, self.soaks, move), seen_hits=0)


class Veiled(OnSheet):
    """A part of an NPC's sheet may change. A sealed event follows, which gives it anew."""

    kind = "3x3.veiled"
    part: Part

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        if self.part == "body":
            return sheet._replace(seen_body=None)
        if self.part == "hits":
            return sheet._replace(seen_hits=None)
        return sheet._replace(seen_weapons=None)


class Reshaped(OnSheet):
    kind = "3x3.reshaped"
    attributes: dict[Attribute, int]
    soaks: tuple[Harm, ...]
    note: str

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return sheet._replace(seen_body=Body(self.attributes, self.soaks, move))


class Armed(OnSheet):
    kind = "3x3.armed"
    weapon: str
    weapon_class: int
    weapon_kind: Kind
    harm: Harm
    bonus: int
    skill: int

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        if sheet.seen_weapons is None:
            return sheet
        new = Weapon(self.weapon_class, self.weapon_kind, self.harm, self.bonus, self.skill, move)
        return sheet._replace(seen_weapons={**sheet.seen_weapons, self.weapon: new})


class Disarmed(OnSheet):
    kind = "3x3.disarmed"
    weapon: str
    taker: Who | None = None

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        if sheet.seen_weapons is None:
            return sheet
        kept = {name: each for name, each in sheet.seen_weapons.items() if name != self.weapon}
        return sheet._replace(seen_weapons=kept)


class Carried(Frozen):
    name: str
    weapon_class: int
    kind: Kind
    harm: Harm
    bonus: int
    skill: int
    armed: int | None = None


class WeaponsStated(OnSheet):
    """All that an NPC carries, after a change."""

    kind = "3x3.weapons-stated"
    weapons: tuple[Carried, ...]

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        weapons = {each.name: Weapon(**each.model_dump(exclude={"name"})) for each in self.weapons}
        return sheet._replace(seen_weapons=weapons)


class HitsChanged(OnSheet, Changed):
    kind = "3x3.hits-changed"
    value = "hits"
    also_called = ("хиты", "livspoint")
    attacker: Who | None = None

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        """Whether an NPC is down is public, and so is for `Downed` and `Rose` to say."""
        down = sheet.down if sheet.npc else self.total == 0
        return sheet._replace(seen_hits=self.total, down=down)


class Unharmed(OnSheet):
    """The attack lands, and no damage is left."""

    kind = "3x3.unharmed"
    hits: int | None = None
    """An NPC's, stated anew."""

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return sheet if self.hits is None else sheet._replace(seen_hits=self.hits)


class Downed(OnSheet):
    kind = "3x3.downed"

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return sheet._replace(down=True)


class Rose(OnSheet):
    """An NPC has hits again."""

    kind = "3x3.rose"

    def changed(self, sheet: Fighter, move: int) -> Fighter:
        return sheet._replace(down=False)
