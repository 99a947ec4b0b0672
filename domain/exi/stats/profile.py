"""All that is worked out from a sheet: attributes, health, damage, armour and penalties."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.rulings import mean
from campaign_ledger.domain.exi.sheets.fields import Ability, amount_for
from campaign_ledger.domain.exi.sheets.gear import Armour, Bonus, Shield, Weapon, Worn
from campaign_ledger.domain.exi.sheets.sheet import LEAST_ATTRIBUTE, Form, Sheet
from campaign_ledger.domain.exi.sheets.words import HANDS, PHYSICAL, Attribute, skill
from campaign_ledger.domain.exi.state import WORLD, figure

WOUND_MARKS = (60, 40, 20)
"""Percentages of full health. Each that is reached adds 1 to the penalty."""
DISCOMFORTS = ("fatigue", "hunger", "disease", "climate")
UNSKILLED, UNSKILLED_IN_A_FIGHT = 5, 10


@lru_cache(maxsize=1024)
def part(amount: int, reason: str, label: str | None = None, entry: int | None = None) -> Modifier:
    """A sheet is made of hundreds, nearly all of them alike."""
    return Modifier(amount=amount, reason=f"exi.{reason}", label=label, entry=entry)


class Profile:
    """One character at one moment. Reading a number that is sealed raises `SecretNeeded`."""

    def __init__(self, campaign: Campaign, who: str, *, as_in_a_fight: bool = False) -> None:
        self.campaign = campaign
        self.who = who
        self.name = campaign.name(who)
        self.figure = figure(campaign, who)
        self.fighting = as_in_a_fight or WORLD.of(campaign).fight_of(who) is not None
        self._attribute_parts: dict[tuple[Attribute, str | None], tuple[Modifier, ...]] = {}

    @property
    def sheet(self) -> Sheet:
        return self.figure.sheet

    @cached_property
    def form(self) -> Form | None:
        return named(self.figure.form, self.sheet.forms) if self.figure.form else None

    @cached_property
    def worn(self) -> list[Worn]:
        """A form has none of its owner's gear, and the disarmed have no weapons."""
        sheet = self.sheet
        weapons = () if self.figure.disarmed else sheet.weapons
        gear = () if self.form else (*weapons, *sheet.armour, *sheet.shield, *sheet.accessories)
        return [each for each in gear if not each.stowed]

    @property
    def weapons(self) -> list[Weapon]:
        return [each for each in self.worn if isinstance(each, Weapon)]

    @property
    def shield(self) -> Shield | None:
        return next((each for each in self.worn if isinstance(each, Shield)), None)

    @property
    def bare(self) -> Weapon:
        """Bare hands have damage 0, with strength. A form fights as itself."""
        if self.form:
            return Weapon(name=self.form.name, attribute=self.form.fights_with, damage=0)
        return Weapon(name=HANDS, attribute="strength", damage=0)

    @property
    def usual_weapon(self) -> Weapon:
        """The sheet's first that is not ranged, else bare hands."""
        return next((each for each in self.weapons if not each.ranged), None) or self.bare

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.form.abilities if self.form else self.sheet.abilities.all()

    def skilled(self, kind: str | None) -> bool:
        """An NPC has every equipment skill."""
        calling = self.sheet.specialisation
        return not kind or not calling or skill(kind) in map(skill, calling.equipment)

    def attribute_parts(self, attribute: Attribute, weapon: Weapon | None = None) -> list[Modifier]:
        """`weapon` is the one with which they attack."""
        if (attribute, name := weapon.name if weapon else None) not in self._attribute_parts:
            parts = (*self._bodily_parts(attribute), *self._unskilled(weapon))
            self._attribute_parts[attribute, name] = parts
        return list(self._attribute_parts[attribute, name])

    def attribute(self, attribute: Attribute, weapon: Weapon | None = None) -> int:
        return sum_of(self.attribute_parts(attribute, weapon))

    def opposition(self, attribute: Attribute) -> int:
        return self.attribute(attribute) - 6

    def combat_opposition(self, attribute: Attribute) -> int:
        return self.attribute(attribute) + 12

    def rating_parts(self, ability: Ability) -> list[Modifier]:
        """An ability's rating is its attribute, with improvements and effects."""
        trained = named(ability.name, self.abilities)
        improved = amount_for(ability.name, self.sheet.improved) if trained else 0
        return [
            *self.attribute_parts(ability.attribute),
            part(improved, "improved"),
            *self._effects(lambda bonus: amount_for(ability.name, bonus.abilities or ())),
        ]

    def full_health(self) -> int:
        """10 × (endurance + mean of the main attributes + 1 if female + effects), at least 10."""
        main = self.form.main if self.form else self.sheet.main_attributes
        points = (
            sum_of(self._bodily_parts("endurance"))
            + mean(self.campaign, [sum_of(self._bodily_parts(each)) for each in main])
            + (self.sheet.sex == "female" and not self.form)
            + sum_of(self._effects(lambda bonus: bonus.health_bonus))
        )
        return 10 * max(points, 1)

    def damage_parts(self, weapon: Weapon) -> list[Modifier]:
        """Attribute + the weapon's damage + 1 if male + effects; a form has its rating instead."""
        parts = [part(self.attribute(weapon.attribute, weapon), weapon.attribute)]
        if self.form:
            rating = mean(self.campaign, [self.attribute(each) for each in self.form.main])
            parts.append(part(rating, "form-rating", entry=self.figure.form_move))
        else:
            parts += [part(weapon.damage, "weapon"), part(int(self.sheet.sex == "male"), "sex")]
        parts += self._effects(lambda bonus: bonus.damage_bonus)
        return [each for each in parts if each.amount]

    def damage(self, weapon: Weapon) -> int:
        return max(sum_of(self.damage_parts(weapon)), 0)

    def armour(self) -> int:
        points = sum(each.points for each in self.worn if isinstance(each, Armour))
        return max(points + sum_of(self._effects(lambda bonus: bonus.armour)), 0)

    def wound_marks(self) -> list[int]:
        return [self.figure.health.full * percent // 100 for percent in WOUND_MARKS]

    def well_being(self) -> list[Modifier]:
        """The penalty, in parts. It comes off every d24, and off nothing else."""
        return list(self._well_being)

    @cached_property
    def _well_being(self) -> list[Modifier]:
        feeling, health = self.figure.feeling, self.figure.health
        wounds = sum(health.now <= mark for mark in self.wound_marks())
        parts = [part(-getattr(feeling, each), each, entry=feeling.move) for each in DISCOMFORTS]
        return [
            each for each in (*parts, part(-wounds, "wounds", entry=health.move)) if each.amount
        ]

    def _bodily_parts(self, attribute: Attribute) -> Iterator[Modifier]:
        """A form never shifts an attribute below 6. The worst piece of armour weighs on three."""
        base = self.sheet.base(attribute)
        yield part(base, attribute, entry=self.figure.joined)
        if self.form:
            shifted = max(base + self.form.shift.of(attribute), min(base, LEAST_ATTRIBUTE))
            yield part(shifted - base, "form", self.form.name, self.figure.form_move)
        heavy = [each for each in self.worn if isinstance(each, Armour) and each.penalty]
        if heavy and attribute in PHYSICAL:
            worst = max(heavy, key=lambda each: each.penalty)
            yield part(-worst.penalty, "heavy-armour", worst.name)
        yield from self._effects(lambda b: b.attributes.of(attribute) if b.attributes else 0)

    def _unskilled(self, weapon: Weapon | None) -> Iterator[Modifier]:
        """Gear outside the equipment skills counts once, and leaves health alone."""
        for thing in self.worn:
            in_use = not isinstance(thing, Weapon) or (weapon and weapon.name == thing.name)
            if in_use and not self.skilled(thing.kind):
                penalty = UNSKILLED_IN_A_FIGHT if self.fighting else UNSKILLED
                yield part(-penalty, "unskilled", thing.name)
                return

    def _effects(self, amount_in: Callable[[Bonus], int | None]) -> Iterator[Modifier]:
        for thing in self.worn:
            if thing.effect and (amount := amount_in(thing.effect)):
                yield part(amount, "effect", thing.name)
        for effect in self.figure.effects:
            if amount := amount_in(effect.bonus):
                yield part(amount, "effect", effect.name, effect.move)


def living(campaign: Campaign, who: str) -> Profile:
    me = Profile(campaign, who)
    campaign.require_active(who)
    return me


def conscious(campaign: Campaign, who: str) -> Profile:
    me = living(campaign, who)
    if me.figure.down:
        raise Refused("exi.down", "{name} is down, and is left out until healed.", name=me.name)
    return me


def is_ready(weapon: Weapon) -> bool:
    return not weapon.ranged or (weapon.shots != 0 and not weapon.ranged.unloaded)


def reloadable(me: Profile) -> list[Weapon]:
    return [w for w in me.weapons if w.ranged and w.ranged.unloaded and w.shots != 0]
