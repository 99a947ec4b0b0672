"""The exact chances of each attack and defence between two characters, as they now stand."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import TypedDict

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused, SecretNeeded
from campaign_ledger.domain.exi.fights.clash import Clash, Effort, clash_of
from campaign_ledger.domain.exi.fights.weapons import weapon_named
from campaign_ledger.domain.exi.rulings import first_die_deals
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTES, class_of
from campaign_ledger.domain.exi.stats.d24 import the_die
from campaign_ledger.domain.exi.stats.health import SCALE, damage_dealt
from campaign_ledger.domain.exi.stats.profile import Profile, living
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.sealed_odds import sealed_odds
from campaign_ledger.projections.view import View


class Row(TypedDict):
    """Chances are exact fractions, such as `5/24`."""

    using: str
    defend: str | None
    """None where an NPC defends as the rules have it do."""
    hit: str
    counterattack: str
    nothing: str
    fells: str
    """The chance that it hits, and brings the defender to 0 health."""


class Attacks(TypedDict):
    attacker: str
    defender: str
    weapon: str
    damage: list[int]
    """What a hit deals through armour, for each face of the d6."""
    fells: str
    """The share of those faces that bring the defender to 0 health."""
    first_die_deals: bool
    """The attacker's first die is the damage die, so a hit is likelier with a high one."""
    rows: list[Row]


class Odds(TypedDict):
    attacks: list[Attacks]


def odds(
    view: View, name: str, opponent: str, weapon: str | None = None, *, close: bool = False
) -> Odds:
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
        first = _attacks(me, foe, weapon_named(me, weapon), die, close=close)
        return Odds(attacks=[first, _attacks(foe, me, foe.usual_weapon, die)])
    except SecretNeeded:
        raise sealed_odds("exi") from None


def ways_to_roll(campaign: Campaign) -> Counter[int]:
    sides, shift = the_die(campaign)
    return Counter(sum(faces) + shift for faces in product(*(range(1, n + 1) for n in sides)))


def chances(clash: Clash, die: Counter[int]) -> tuple[Fraction, Fraction]:
    """Of a hit, and of a counterattack."""
    ways = _outcomes(clash, die)
    return Fraction(ways["hit"], ways.total()), Fraction(ways["counterattack"], ways.total())


def damage_by_face(me: Profile, foe: Profile, weapon: Weapon) -> list[int]:
    return [damage_dealt(me.damage(weapon), times, foe.armour()) for times in SCALE]


def _felling(clash: Clash, die: Counter[int], faces: list[int], *, shared: bool) -> Fraction:
    """The chance of a hit with one of these `faces` on the damage die."""
    if not shared:
        return chances(clash, die)[0] * len(faces) / len(SCALE)
    others = Counter(sum(each) - 2 for each in product(range(1, 7), repeat=3))
    own = Counter[int]()
    for face in faces:
        own.update({face + rest: ways for rest, ways in others.items()})
    ways = _outcomes(clash, die, own)
    return Fraction(ways["hit"], ways.total() or 1) * len(faces) / len(SCALE)


def _attacks(
    me: Profile, foe: Profile, weapon: Weapon, die: Counter[int], *, close: bool = False
) -> Attacks:
    damage = damage_by_face(me, foe, weapon)
    felling = [face for face, each in enumerate(damage, 1) if each >= foe.figure.health.now]
    shared = first_die_deals(me.campaign) and (foe.figure.npc or not me.figure.npc)
    rows = []
    for using in ATTRIBUTES:
        for defend in (None,) * foe.figure.npc + class_of(using):
            clash = clash_of(me, foe, weapon, using, defend, close=close)
            hit, counter = chances(clash, die)
            rows.append(
                Row(
                    using=using,
                    defend=defend,
                    hit=exact(hit),
                    counterattack=exact(counter),
                    nothing=exact(1 - hit - counter),
                    fells=exact(_felling(clash, die, felling, shared=shared)),
                )
            )
    return Attacks(
        attacker=me.name,
        defender=foe.name,
        weapon=weapon.name,
        damage=damage,
        fells=exact(Fraction(len(felling), len(SCALE))),
        first_die_deals=shared,
        rows=rows,
    )


def _outcomes(clash: Clash, die: Counter[int], own: Counter[int] | None = None) -> Counter[str]:
    """`own` are the attacker's throws, where only some of them count."""
    ways: Counter[str] = Counter()
    for attack, some in _totals(clash.attack, die if own is None else own):
        defence = clash.defence_against(attack)
        for answer, more in _totals(clash.defences[defence], die):
            ways[clash.outcome(attack, defence, answer)] += some * more
    return ways


def _totals(effort: Effort, die: Counter[int]) -> list[tuple[int, int]]:
    fixed = effort.fixed
    return [(fixed + face, ways) for face, ways in die.items()] if effort.rolls else [(fixed, 1)]
