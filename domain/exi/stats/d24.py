"""What is added to each kind of d24. One sum gives the roll, the sheet's figures and the odds."""

from collections.abc import Sequence

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.lookup import named
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, Reckoned, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events.characters import Judged
from campaign_ledger.domain.exi.rulings import DIE, ROUNDING, mean
from campaign_ledger.domain.exi.sheets.fields import Ability, amount_for
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.sheet import Spell, Technique
from campaign_ledger.domain.exi.sheets.words import skill
from campaign_ledger.domain.exi.state import audience
from campaign_ledger.domain.exi.stats.profile import Profile, part

PARTIAL, SUCCESS = 19, 25
UNTRAINED = 15
OPPOSITIONS = range(-24, 25)


def the_die(campaign: Campaign) -> tuple[tuple[int, ...], int]:
    """The dice that stand for the d24, and what is added to their faces."""
    return ((24,), 0) if DIE.of(campaign) == "d24" else ((6, 6, 6, 6), -2)


def roll(
    decision: Decision,
    purpose: Purpose,
    parts: Sequence[Modifier],
    *,
    at_least: int | None,
    seen_by: Audience | None,
    rulings: Sequence[str] = (),
) -> Reckoned:
    """Everyone sees the dice, and `seen_by` the sum. With no number to reach, it is opposed."""
    sides, shift = the_die(decision.campaign)
    return decision.check(
        purpose,
        sides,
        [part(shift, "four-dice"), *parts],
        at_least=at_least,
        opposed=at_least is None,
        rulings=[DIE.name, *rulings],
        sum_seen_by=seen_by,
    )


def roll_feat(
    decision: Decision, who: str, feat: Technique | Spell, parts: list[Modifier], *opposed: str
) -> bool:
    """A technique or a spell succeeds from its difficulty up."""
    success = roll(
        decision,
        Purpose("exi.spell" if isinstance(feat, Spell) else "exi.technique", who),
        parts,
        at_least=feat.difficulty,
        seen_by=audience(decision.campaign, who, *opposed),
        rulings=[ROUNDING.name],
    ).success
    decision.record(Judged(who=who, result="success" if success else "failure"))
    return success


def ability_parts(me: Profile, ability: Ability) -> list[Modifier]:
    flaws = (
        part(-amount_for(ability.name, flaw.penalties), "flaw", flaw.name, me.figure.joined)
        for flaw in me.sheet.flaws
    )
    return [*me.well_being(), *me.rating_parts(ability), *flaws]


def technique_weapon(me: Profile, technique: Technique) -> Weapon | None:
    """A technique takes the first weapon of its kind."""
    kind = skill(technique.weapon)
    if kind == "unarmed":
        return me.bare if me.skilled(kind) else None
    return next((each for each in me.weapons if skill(each.kind or "") == kind), None)


def shooting_parts(weapon: Weapon | None) -> list[Modifier]:
    return [part(-weapon.ranged.penalty, "aim", weapon.name)] if weapon and weapon.ranged else []


def technique_parts(me: Profile, technique: Technique) -> list[Modifier]:
    """The rating is the mean of the technique's attributes. What an ability takes off the
    difficulty is added to the sum, where it can be seen.
    """
    weapon = technique_weapon(me, technique)
    rating = mean(me.campaign, [me.attribute(each, weapon) for each in technique.attributes])
    helps = (each for each in technique.helped_by or () if named(each.name, me.abilities))
    eased = (part(each.amount, "helped", each.name) for each in helps)
    return [*me.well_being(), part(rating, "rating"), *shooting_parts(weapon), *eased]


def spell_parts(me: Profile, spell: Spell) -> list[Modifier]:
    """The rating is the mean of the spell's attribute and the casting ability's rating."""
    values = [me.attribute(spell.attribute)]
    values += [sum_of(me.rating_parts(each)) for each in me.sheet.casting[:1]]
    return [*me.well_being(), part(mean(me.campaign, values), "rating")]


def opposition_part(opposition: int) -> Modifier:
    if opposition not in OPPOSITIONS:
        raise Refused(
            "exi.opposition", "An opposition is from −{most} to {most}.", most=OPPOSITIONS[-1]
        )
    return part(-opposition, "opposition")
