"""The numbers of one attack, step by step. The rules and the odds both use these."""

from typing import NamedTuple

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.three_by_three.rulings import DODGE, HALVING, RANGED
from campaign_ledger.domain.three_by_three.state import (
    ARENA,
    SECOND_RULES,
    Fighter,
    Strike,
    Weapon,
    fighter,
    is_down_elsewhere,
)
from campaign_ledger.domain.three_by_three.vocabulary import Attribute

_SOAKED_PER_ENDURANCE = 2


class Target(NamedTuple):
    """A d6 succeeds if it shows no more than the sum of `parts`."""

    parts: tuple[Modifier, ...]
    rulings: tuple[str, ...] = ()


class Soak(NamedTuple):
    """First take off 2 × endurance. If damage is left, a successful roll halves it."""

    absorbs: int
    halving: Target
    rounds_up: bool

    def left_of(self, damage: int) -> int:
        return max(damage - self.absorbs, 0)

    def half_of(self, left: int) -> int:
        return (left + self.rounds_up) // 2


class Blow(NamedTuple):
    """A step that does not apply is None."""

    hit: Target | None
    dodge: Target | None
    dice: int
    added: tuple[Modifier, ...]
    soak: Soak | None


def damage_from(total: int) -> int:
    """Damage never falls below 0."""
    return max(total, 0)


def hits_by_itself(weapon: Weapon, strike: Strike) -> bool:
    """A plain melee attack needs no roll to hit."""
    return weapon.kind == "melee" and not strike.specials


def as_made(campaign: Campaign, strike: Strike, revision: int = SECOND_RULES) -> Strike:
    """Someone who is down in another game does not see it coming."""
    helpless = is_down_elsewhere(campaign, strike.target, revision)
    return strike.model_copy(update={"unaware": True}) if helpless else strike


def blow_of(campaign: Campaign, who: str, strike: Strike, declared: int | None = None) -> Blow:
    """`declared` is the move that holds the GM's modifiers, if it is not the one at hand."""
    attacker, defender = fighter(campaign, who), fighter(campaign, strike.target)
    weapon = attacker.weapons[strike.weapon]
    special = Modifier(amount=strike.damage_mod or 0, reason="3x3.special-attack", entry=declared)
    return Blow(
        _hit(campaign, attacker, weapon, strike, declared),
        _dodge(campaign, defender, weapon, strike, declared),
        weapon.weapon_class,
        (*_added_to_damage(attacker, weapon), special),
        soak_of(campaign, defender, weapon, strike.bullet_mod, declared),
    )


def class_penalty(weapon: Weapon) -> Modifier:
    return Modifier(amount=-weapon.weapon_class, reason="3x3.class", entry=weapon.armed)


def _hit(
    campaign: Campaign, attacker: Fighter, weapon: Weapon, strike: Strike, declared: int | None
) -> Target | None:
    """Attribute + skill + the GM's modifier: agility in melee, and strength for a burst."""
    if hits_by_itself(weapon, strike):
        return None
    attribute: Attribute
    rulings: tuple[str, ...] = ()
    if weapon.kind == "melee":
        attribute = "agility"
    elif strike.burst:
        attribute = "strength"
    else:
        attribute = "agility" if RANGED.of(campaign) == "agility" else "perception"
        rulings = (RANGED.name,)
    modifier = Modifier(amount=strike.mod or 0, reason="3x3.modifier", entry=declared)
    return Target((attacker.attribute(attribute), _skill(weapon), modifier), rulings)


def _dodge(
    campaign: Campaign, defender: Fighter, weapon: Weapon, strike: Strike, declared: int | None
) -> Target | None:
    """Against melee; against the rest only where the GM allows it; never by the unaware."""
    if strike.unaware or not (weapon.kind == "melee" or strike.may_dodge):
        return None
    parts = [defender.attribute("agility")]
    if DODGE.of(campaign) == "agility-and-skill":
        melee = [each for each in defender.weapons.values() if each.kind == "melee"]
        parts += [_skill(max(melee, key=lambda each: each.skill))] if melee else []
    parts += _guard(campaign, strike.target, in_round=declared is not None)
    parts.append(Modifier(amount=strike.dodge_mod, reason="3x3.modifier", entry=declared))
    return Target(tuple(parts), (DODGE.name,))


def _guard(campaign: Campaign, who: str, *, in_round: bool) -> list[Modifier]:
    """A defensive style counts all through its round, and not while it is only declared."""
    fight = ARENA.of(campaign).fight_of(who)
    own = fight.declarations.get(who) if fight else None
    if own is None or not (in_round or own.in_play) or not own.action.guard:
        return []
    return [Modifier(amount=own.action.guard, reason="3x3.defensive", entry=own.move)]


def _added_to_damage(attacker: Fighter, weapon: Weapon) -> tuple[Modifier, ...]:
    """Strength for each die if melee or thrown, and the bonus once."""
    bonus = Modifier(amount=weapon.bonus, reason="3x3.bonus", entry=weapon.armed)
    if weapon.kind == "ranged":
        return (bonus,)
    dice = weapon.weapon_class
    strength = Modifier(
        amount=attacker.body.attributes["strength"] * dice,
        reason="3x3.strength" if dice == 1 else "3x3.strength-on-each-die",
        entry=attacker.body.since,
    )
    return strength, bonus


def soak_of(
    campaign: Campaign, defender: Fighter, weapon: Weapon, mod: int = 0, declared: int | None = None
) -> Soak | None:
    """Only where the body resists that harm. The roll is endurance − class + bullet modifier."""
    if weapon.harm not in defender.body.soaks:
        return None
    endurance = defender.attribute("endurance")
    bullet = Modifier(amount=mod, reason="3x3.bullet-modifier", entry=declared)
    return Soak(
        _SOAKED_PER_ENDURANCE * endurance.amount,
        Target((endurance, class_penalty(weapon), bullet), (HALVING.name,)),
        rounds_up=HALVING.of(campaign) == "up",
    )


def _skill(weapon: Weapon) -> Modifier:
    return Modifier(amount=weapon.skill, reason="3x3.skill", entry=weapon.armed)
