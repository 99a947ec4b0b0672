"""What stands between a spell and one target, in the order in which it is met."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.casting.rivals import Rival, later_rival, settled_rival
from campaign_ledger.domain.magic.effects.lookup import summons_of
from campaign_ledger.domain.magic.rulings import RESISTANCE
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.contests import WARD_GRADE, Contest, active, passive
from campaign_ledger.domain.magic.world.sheet_values import secrecy
from campaign_ledger.domain.magic.world.state import WORLD, creature


class Hurdle(NamedTuple):
    kind: Literal["ward", "antimagic", "overcome", "resist"]
    contest: Contest
    rival: Rival | None = None

    def throws_back(self, casting: PreparedSpell) -> bool:
        """ANTIMAGI throws a spell back at its caster; but VÆRN and OPLØSE just do nothing."""
        harmless = casting.spell == "VÆRN" or casting.row.kind in ("dispel", "summon", "open")
        return self.kind in ("ward", "antimagic") and not harmless


def barriers(campaign: Campaign, casting: PreparedSpell, aim: Aim) -> Iterator[Hurdle]:
    """Each ward between caster and target, then the target's ANTIMAGI. ILD and FROST meet none."""
    if casting.row.kind == "spheres" or casting.row.aims == "self":
        return
    world = WORLD.of(campaign)
    for ward in world.effects:
        if ward.inside is None or ward.begun == casting.effect or not (aim.who or aim.thing):
            continue
        if ward.covers(casting.who) != ward.is_at(aim):
            yield Hurdle("ward", _grades(casting, aim, "antimagic", WARD_GRADE, ward.begun))
    if shield := world.strongest("ANTIMAGI", aim):
        contest = _grades(casting, aim, "antimagic", shield.grade, shield.begun)
        yield Hurdle("antimagic", contest, shield)


def rival_at(campaign: Campaign, casting: PreparedSpell, aim: Aim) -> Rival | None:
    if casting.effect:
        return settled_rival(campaign, casting)
    if casting.row.kind == "dispel":
        return later_rival(campaign, casting)
    if casting.row.kind == "summon":
        return summons_of(campaign, aim.who) if aim.who else None
    return WORLD.of(campaign).strongest(casting.row.meets, aim) if casting.row.meets else None


def hurdles(campaign: Campaign, casting: PreparedSpell, aim: Aim, power: int) -> Iterator[Hurdle]:
    """ANTIMAGI, another effect, resistance. `power` is the caster's before the spell is paid."""
    met = list(barriers(campaign, casting, aim))
    yield from met
    rival = rival_at(campaign, casting, aim)
    if rival and all(each.rival != rival for each in met):
        yield Hurdle("overcome", _grades(casting, aim, "overcome", rival.grade, rival.begun), rival)
    if aim.who and resists(campaign, casting, aim.who):
        paid = casting.grade if RESISTANCE.of(campaign) == "after-cost" else 0
        contest = Contest(
            Purpose("magic.resist", casting.who, aim.who),
            active("power", power - paid),
            passive("power", creature(campaign, aim.who).value("power")),
            secrecy(campaign, casting.who, aim.who),
            (RESISTANCE.name,),
        )
        yield Hurdle("resist", contest)


def resists(campaign: Campaign, casting: PreparedSpell, who: str) -> bool:
    """The living resist, unless willing, unconscious or the caster.

    Nobody resists a physical spell, HELBREDE, OPLØSE or a dismissal.
    """
    if casting.row.physical or casting.row.kind in ("heal", "dispel", "summon"):
        return False
    target = creature(campaign, who)
    return target.living and target.conscious and not casting.willing and who != casting.who


def _grades(casting: PreparedSpell, aim: Aim, rule: str, grade: int, entry: int) -> Contest:
    purpose = Purpose(f"magic.{rule}", casting.who, aim.who)
    return Contest(purpose, active("grade", casting.grade), passive("grade", grade, entry))
