"""The exact chances of each attack and defence between two characters, as they now stand."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused, SecretNeeded
from campaign_ledger.domain.exi.fights.clash import Clash, Effort, clash_of
from campaign_ledger.domain.exi.fights.weapons import weapon_named
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, class_of
from campaign_ledger.domain.exi.stats.d24 import the_die
from campaign_ledger.domain.exi.stats.health import SCALE, damage_dealt
from campaign_ledger.domain.exi.stats.profile import Profile, living
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.view import View


class Row(TypedDict):
    """Chances are exact fractions, such as `5/24`."""

    using: str
    defend: str | None
    """None where an NPC defends as the rules have it do."""
    hit: str
    counterattack: str
    nothing: str


class Attacks(TypedDict):
    attacker: str
    defender: str
    weapon: str
    damage: list[int]
    """What a hit deals through armour, for each face of the d6."""
    fells: str
    """The chance that a hit brings the defender to 0 health."""
    rows: list[Row]


class Odds(TypedDict):
    attacks: list[Attacks]


def odds(view: View, name: str, opponent: str, weapon: str | None = None) -> Odds:
    """First `name` attacks, then `opponent` does. A viewer who lacks either sheet is refused."""
    campaign = view.campaign
    both = [campaign.find(name), campaign.find(opponent)]
    if both[0] == both[1]:
        raise Refused("exi.targets", "Name two different characters.")
    for who in both:
        living(campaign, who)
    me, foe = (Profile(campaign, who, as_in_a_fight=True) for who in both)
    die = ways_to_roll(campaign)
    try:
        first = _attacks(me, foe, weapon_named(me, weapon), die)
        return Odds(attacks=[first, _attacks(foe, me, foe.usual_weapon, die)])
    except SecretNeeded:
        raise Refused(
            "exi.sealed", "These odds rest on an NPC's numbers, which only the GM may see."
        ) from None


def ways_to_roll(campaign: Campaign) -> Counter[int]:
    sides, shift = the_die(campaign)
    return Counter(sum(faces) + shift for faces in product(*(range(1, n + 1) for n in sides)))


def chances(clash: Clash, die: Counter[int]) -> tuple[Fraction, Fraction]:
    """Of a hit, and of a counterattack."""
    ways = _outcomes(clash, die)
    return Fraction(ways["hit"], ways.total()), Fraction(ways["counterattack"], ways.total())


def damage_by_face(me: Profile, foe: Profile, weapon: Weapon) -> list[int]:
    return [damage_dealt(me.damage(weapon), times, foe.armour()) for times in SCALE]


def _attacks(me: Profile, foe: Profile, weapon: Weapon, die: Counter[int]) -> Attacks:
    damage = damage_by_face(me, foe, weapon)
    rows = []
    for using in ATTRIBUTES:
        for defend in (None,) * foe.figure.npc + class_of(using):
            hit, counter = chances(clash_of(me, foe, weapon, using, defend), die)
            rows.append(
                Row(
                    using=using,
                    defend=defend,
                    hit=exact(hit),
                    counterattack=exact(counter),
                    nothing=exact(1 - hit - counter),
                )
            )
    fells = Fraction(sum(each >= foe.figure.health.now for each in damage), len(SCALE))
    return Attacks(
        attacker=me.name,
        defender=foe.name,
        weapon=weapon.name,
        damage=damage,
        fells=exact(fells),
        rows=rows,
    )


def _outcomes(clash: Clash, die: Counter[int]) -> Counter[str]:
    ways: Counter[str] = Counter()
    for attack, some in _totals(clash.attack, die):
        defence = clash.defence_against(attack)
        for answer, more in _totals(clash.defences[defence], die):
            ways[clash.outcome(attack, defence, answer)] += some * more
    return ways


def _totals(effort: Effort, die: Counter[int]) -> list[tuple[int, int]]:
    fixed = effort.fixed
    return [(fixed + face, ways) for face, ways in die.items()] if effort.rolls else [(fixed, 1)]
