"""Who can cast what, the chance of it, and its cost. The odds come from here too."""

from fractions import Fraction
from math import ceil

from campaign_ledger.domain.campaign.characters import require_free_to_die
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.rulings import CRITICALS, FAILED_SACRIFICE, UNKNOWN_SPELL
from campaign_ledger.domain.magic.world.choices import Aim, CastChoices, Doubled, PreparedSpell
from campaign_ledger.domain.magic.world.events import Result, Rolled
from campaign_ledger.domain.magic.world.gms_modifier import gms_modifier
from campaign_ledger.domain.magic.world.measures import nearest
from campaign_ledger.domain.magic.world.sheet_values import (
    highest_grade,
    needed,
    require_wizard,
    skill_in,
    starting_skill,
)
from campaign_ledger.domain.magic.world.spells import INSTANT
from campaign_ledger.domain.magic.world.state import WORLD, conscious_creature, creature

PENALTY = 10


def skill_for(campaign: Campaign, who: str, spell: str, book_of: str | None = None) -> Modifier:
    """Under `magic.unknown-spell`, one from another's book has the skill that it would start at."""
    if spell in creature(campaign, who).spells or book_of in (None, who):
        skill = skill_in(campaign, who, spell)
        return Modifier(amount=skill.value, reason="magic.skill", entry=skill.since)
    require_wizard(campaign, who)
    if UNKNOWN_SPELL.of(campaign) == "refused":
        raise Refused(
            "magic.unknown-spell",
            "{name} has no skill in {spell}. It can be read from another's book only under the "
            "ruling magic.unknown-spell psy.",
            name=campaign.name(who),
            spell=spell,
        )
    return Modifier(amount=starting_skill(campaign, who), reason="magic.unlearnt")


def chance_at(skill: Modifier, grade: int, *, sacrifice: bool = False) -> list[Modifier]:
    """The skill, less 10 for each grade after the first. A sacrifice has no such penalty."""
    penalty = 0 if sacrifice else -PENALTY * (grade - 1)
    return [skill, Modifier(amount=penalty, reason="magic.further-grades")]


def chance_of(campaign: Campaign, cast: CastChoices, declared: int | None = None) -> list[Modifier]:
    """`declared` is the move that holds the GM's modifier, if it is not the one at hand."""
    skill = skill_for(campaign, cast.who, cast.spell, cast.book_of)
    modifier = gms_modifier(cast.mod, cast.why, declared)
    return [*chance_at(skill, cast.grade, sacrifice=bool(cast.sacrifice)), modifier]


def reading_chance(campaign: Campaign, cast: CastChoices) -> list[Modifier] | None:
    """Another wizard's book is read on d100 ≤ INT."""
    if cast.book_of in (None, cast.who):
        return None
    return [Modifier(amount=needed(campaign, cast.who, "INT"), reason="magic.int")]


def result_for(campaign: Campaign, chance: int, face: int) -> Rolled:
    """The lowest twentieth of the successes is perfect, and the highest of the failures fumbles."""
    if CRITICALS.of(campaign) == "gm":
        return "success" if face <= chance else "failure"
    if face <= chance:
        return "perfect" if face <= ceil(Fraction(chance, 20)) else "success"
    return "fumble" if face > 100 - max(nearest(Fraction(100 - chance, 20)), 1) else "failure"


def result_of(campaign: Campaign, cast: CastChoices, chance: int, face: int) -> Rolled:
    """Under `magic.criticals gm`, the GM's word makes a perfect or a fumble."""
    result = result_for(campaign, chance, face)
    if result == "success" and cast.perfect:
        return "perfect"
    return "fumble" if result == "failure" and cast.fumble else result


def cost_of(campaign: Campaign, cast: CastChoices, result: Result) -> int:
    """The grade; but 1 for a failure or a spell that OPLØSE breaks, and nothing if not cast."""
    if result in ("misread", "lost"):
        return 0
    pays_all = cast.sacrifice and FAILED_SACRIFICE.of(campaign) == "pays-all"
    return 1 if result == "broken" or (result == "failure" and not pays_all) else cast.grade


def doubled_by(casting: PreparedSpell, result: Result) -> Doubled | None:
    """Unless the GM says otherwise: the dice if there are any, else the duration."""
    if result != "perfect":
        return None
    usual: tuple[Doubled, ...] = ("damage", "duration", "range")
    return casting.double or next(each for each in usual if can_double(casting, each))


def can_double(casting: PreparedSpell, what: Doubled) -> bool:
    if what == "damage":
        return casting.row.kind in ("spheres", "bolt", "heal")
    return what == "range" or casting.row.lasts != INSTANT


def reaches(cast: PreparedSpell, doubled: Doubled | None) -> bool:
    """Touch reaches the next square."""
    reach = cast.row.range * (2 if doubled == "range" else 1)
    return (cast.distance or 0) <= max(reach, 1)


def require_chance(chance: int) -> None:
    if chance <= 0:
        raise Refused("magic.chance", "That has no chance: it comes to {n}.", n=chance)


def require_able(campaign: Campaign, cast: CastChoices) -> None:
    """The caster is conscious and free, has the skill, and touches no iron."""
    sheet, name = conscious_creature(campaign, cast.who), campaign.name(cast.who)
    if WORLD.of(campaign).strongest("KONTROLLERE", Aim(who=cast.who)):
        raise Refused(
            "magic.controlled", "{name} is under KONTROLLERE, and cannot cast.", name=name
        )
    if sheet.iron:
        raise Refused(
            "magic.iron",
            "{name} touches iron, and cannot cast. Say when that ends with {action[magic.iron]}.",
            name=name,
        )
    skill = skill_for(campaign, cast.who, cast.spell, cast.book_of)
    if cast.book_of and cast.spell not in creature(campaign, cast.book_of).spells:
        owner = campaign.name(cast.book_of)
        raise Refused(
            "magic.book", "The book of {name} does not hold {spell}.", name=owner, spell=cast.spell
        )
    if (cast.perfect or cast.fumble) and CRITICALS.of(campaign) != "gm":
        raise Refused(
            "magic.criticals",
            "The dice find perfects and fumbles, unless the ruling magic.criticals is gm.",
        )
    (_require_sacrifice if cast.sacrifice else _require_grade)(campaign, cast)
    chance = sum_of(chance_of(campaign, cast))
    if cast.mod:
        require_chance(chance)
    if chance <= 0:
        raise Refused(
            "magic.chance",
            "{spell} E{grade} has no chance: the skill is {skill}, less 10 for each further grade.",
            spell=cast.spell,
            grade=cast.grade,
            skill=skill.amount,
        )


def _require_grade(campaign: Campaign, cast: CastChoices) -> None:
    name, power = campaign.name(cast.who), creature(campaign, cast.who).value("power")
    if cast.grade > (highest := highest_grade(campaign, cast.who)):
        raise Refused(
            "magic.grade", "The highest grade of {name} is E{grade}.", name=name, grade=highest
        )
    if cast.grade >= power:
        raise Refused(
            "magic.fatal",
            "E{grade} would kill {name}, whose power points are {power}. Rest, lower the "
            "grade, or declare {field[magic.cast.sacrifice]}.",
            grade=cast.grade,
            name=name,
            power=power,
        )


def sacrifice_grades(campaign: Campaign, who: str) -> tuple[int, int]:
    """From the points left up to those and half of normal PSY, whatever the highest grade."""
    sheet = creature(campaign, who)
    return sheet.value("power"), sheet.value("power") + sheet.value("psy") // 2


def _require_sacrifice(campaign: Campaign, cast: CastChoices) -> None:
    least, most = sacrifice_grades(campaign, cast.who)
    if not least <= cast.grade <= most:
        raise Refused(
            "magic.sacrifice",
            "A sacrifice by {name} has a grade from E{least} to E{most}.",
            name=campaign.name(cast.who),
            least=least,
            most=most,
        )
    require_free_to_die(campaign, cast.who)
