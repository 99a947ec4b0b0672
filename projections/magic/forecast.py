"""The exact odds of a cast, from the functions that decide it. Nothing is rolled."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, TypedDict

from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.domain.magic.arms.weapon_spells import require_named
from campaign_ledger.domain.magic.casting.chances import (
    chance_of,
    cost_of,
    doubled_by,
    reaches,
    reading_chance,
    result_of,
)
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.resistance import hurdles
from campaign_ledger.domain.magic.casting.rounds import declared
from campaign_ledger.domain.magic.effects.damage import after, feeds_on, protection, shrugs_off
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.events import Result
from campaign_ledger.domain.magic.world.state import WORLD, creature
from campaign_ledger.projections.exact import exact
from campaign_ledger.projections.sealed_odds import sealed_odds
from campaign_ledger.projections.view import View

Chances = dict[Result, Fraction]
_FACES = range(1, 101)


class ResultOdds(TypedDict):
    result: Result
    probability: str
    cost: int


class HurdleOdds(TypedDict):
    kind: str
    chance: int


class TargetOdds(TypedDict):
    """What needs a number that is sealed from the viewer is None."""

    name: str | None
    hurdles: list[HurdleOdds]
    works: str | None
    thrown_back: str
    mean_damage: str | None
    down: str | None


class Risk(TypedDict):
    mean_cost: str
    death: str
    fumble: str
    thrown_back: str
    down: str


class Odds(TypedDict):
    """A `chance` is a number to roll on d100; other odds, and means, are written as `n/d`."""

    name: str
    spell: str
    grade: int
    seconds: int
    power: int
    chance: int
    results: list[ResultOdds]
    targets: list[TargetOdds]
    risk: Risk


class _Passage(NamedTuple):
    """For a spell that is cast: its hurdles, and the odds of passing and of being thrown back."""

    met: list[HurdleOdds]
    through: Fraction | None
    back: Fraction


class _Harm(NamedTuple):
    mean: Fraction = Fraction()
    down: Fraction = Fraction()


def odds(view: View, cast: Incantation) -> Odds:
    """`cast` is a `Cast` or a `Prepare`. One that the rules refuse is refused here too."""
    try:
        return _odds(view.campaign, with_characters(cast, view.campaign.find), view.size + 1)
    except SecretNeeded:
        raise sealed_odds("magic") from None


def _odds(campaign: Campaign, cast: Incantation, move: int) -> Odds:
    casting, world = declared(campaign, cast, move), WORLD.of(campaign)
    require_up(campaign, casting.who, but=WORLD.game)
    require_named(casting)
    over = world.over_by(world.clock + casting.seconds)
    left = tuple(each for each in world.effects if each not in over)
    campaign = WORLD.put(campaign, world._replace(effects=left))
    power, results = creature(campaign, casting.who).value("power"), _results(campaign, casting)
    costs = {result: cost_of(campaign, casting, result) for result in results}
    working: Chances = {
        result: p
        for result, p in results.items()
        if result in ("perfect", "success") and reaches(casting, doubled_by(casting, result))
    }
    targets, never_back, own = [], Fraction(1), Fraction()
    for aim in casting.aims:
        passage = _passage(campaign, casting, aim, power)
        targets.append(_target(campaign, casting, aim, working, passage))
        never_back = (1 if casting.one_bearer else never_back) * (1 - passage.back)
        own += passage.back + (passage.through or 0) * (aim.who == casting.who)
    return Odds(
        name=campaign.name(casting.who),
        spell=casting.spell,
        grade=casting.grade,
        seconds=casting.seconds,
        power=power,
        chance=sum_of(chance_of(campaign, casting)),
        results=[
            ResultOdds(result=result, probability=exact(p), cost=costs[result])
            for result, p in results.items()
        ],
        targets=targets,
        risk=Risk(
            mean_cost=exact(sum(p * costs[result] for result, p in results.items())),
            death=exact(sum(p for result, p in results.items() if costs[result] >= power)),
            fumble=exact(results.get("fumble", 0)),
            thrown_back=exact(sum(working.values()) * (1 - never_back)),
            down=exact(own and own * _harm(campaign, casting, casting.who, working).down),
        ),
    )


def _results(campaign: Campaign, casting: PreparedSpell) -> Chances:
    chance, reading = sum_of(chance_of(campaign, casting)), reading_chance(campaign, casting)
    read = Fraction(min(sum_of(reading), 100) if reading else 100, 100)
    counts = Counter(result_of(campaign, casting, chance, face) for face in _FACES)
    results: Chances = {result: read * Fraction(n, 100) for result, n in counts.items()}
    if read < 1:
        results["misread"] = 1 - read
    return results


def _passage(campaign: Campaign, casting: PreparedSpell, aim: Aim, power: int) -> _Passage:
    met, through, back = [], Fraction(1), Fraction()
    try:
        for hurdle in hurdles(campaign, casting, aim, power):
            met.append(HurdleOdds(kind=hurdle.kind, chance=hurdle.contest.chance))
            passes = Fraction(hurdle.contest.chance, 100)
            back += through * (1 - passes) * hurdle.throws_back(casting)
            through *= passes
    except SecretNeeded:
        return _Passage(met, None, back)
    return _Passage(met, through, back)


def _target(
    campaign: Campaign, casting: PreparedSpell, aim: Aim, working: Chances, passage: _Passage
) -> TargetOdds:
    cast, through, mean, down = sum(working.values()), passage.through, None, None
    if aim.who and through is not None and casting.row.kind in ("spheres", "bolt"):
        with suppress(SecretNeeded):
            harm = _harm(campaign, casting, aim.who, working)
            mean, down = exact(harm.mean * through), exact(harm.down * through)
    return TargetOdds(
        name=campaign.name(aim.who) if aim.who else aim.thing,
        hurdles=passage.met,
        works=None if through is None else exact(cast * through),
        thrown_back=exact(cast * passage.back),
        mean_damage=mean,
        down=down,
    )


def _harm(campaign: Campaign, casting: PreparedSpell, who: str, working: Chances) -> _Harm:
    """Over all results of the cast, if nothing stands between the spell and `who`."""
    row = casting.row
    spared = shrugs_off(campaign, who, casting.spell) or feeds_on(campaign, who, row.harm)
    if row.kind not in ("spheres", "bolt") or spared:
        return _Harm()
    spheres = [each.dice for each in casting.spheres or () if who in each.targets]
    body, parts = creature(campaign, who).value("body"), protection(campaign, who, row.harm)
    mean = down = Fraction()
    for result, p in working.items():
        factor = 2 if doubled_by(casting, result) == "damage" else 1
        for lost, q in _losses(spheres or [casting.grade], factor, parts).items():
            mean += p * q * lost
            down += p * q * (lost >= body)
    return _Harm(mean, down)


def _losses(attacks: list[int], factor: int, parts: list[Modifier]) -> dict[int, Fraction]:
    from icepool import Die, d6  # type: ignore[import-untyped, unused-ignore]

    lost: Die[int] = Die([0])
    for dice in attacks:
        lost += (dice @ d6).map(lambda rolled: after(rolled * factor, parts))
    return {n: Fraction(ways, lost.denominator()) for n, ways in lost.items()}
