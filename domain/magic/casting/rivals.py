"""Finding the effect, elemental or preparation that OPLØSE, MØRKE or ÅBNE is cast against."""

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.lookup import which_of
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS
from campaign_ledger.domain.magic.world.state import WORLD, Effect

Rival = Effect | PreparedSpell


def rival_of(campaign: Campaign, casting: PreparedSpell, early: bool) -> Rival | None:
    """Where one spell is twice on the target, the higher grade. Any other doubt is refused.

    MØRKE and ÅBNE have a rival only if they are cast at it, or name it. `early` is for a spell that
    is only being prepared, whose rival may be declared after it.
    """
    world, aim, spell = WORLD.of(campaign), casting.aims[0], casting.row.meets
    aimed = bool(aim.who or aim.thing)
    named = bool(casting.effect or (casting.choice and SPELL_WORDS.find(casting.choice) == spell))
    candidates: list[Rival] = list(world.effects)
    if spell is None:
        candidates += [each for each in world.prepared if each.who != casting.who]
        if casting.choice and casting.choice != aim.thing:
            spell = SPELL_WORDS.read(casting.choice)
    elif not (aimed or named):
        return None
    found = [
        each
        for each in candidates
        if spell in (None, each.spell)
        and casting.effect in (None, each.begun)
        and (not aimed or is_at(each, aim))
    ]
    if spell is None and aimed:
        first = [each for each in found if isinstance(each, PreparedSpell) or each.is_elemental]
        found = first or found
    if not found and casting.row.meets and not named:
        return None
    if not found and early and _may_yet_prepare(campaign, casting):
        return None
    if not found:
        raise Refused(
            "magic.effect",
            "{spell} finds no such effect, elemental or spell being prepared. {action[status]} "
            "lists them.",
            spell=casting.spell,
        )
    if len(found) > 1 and (not aimed or len({(type(each), each.spell) for each in found}) > 1):
        raise which_of(found)
    return max(found, key=lambda each: each.grade)


def _may_yet_prepare(campaign: Campaign, casting: PreparedSpell) -> bool:
    """An OPLØSE can be prepared before the spell that it is to break."""
    who = casting.aims[0].who
    declared = {None, casting.who, *(each.who for each in WORLD.of(campaign).prepared)}
    return casting.row.kind == "dispel" and not casting.effect and who not in declared


def later_rival(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell | None:
    """For an OPLØSE that was prepared with no rival: the spell that its target then prepared."""
    spell = SPELL_WORDS.find(casting.choice or "")
    theirs = (each for each in WORLD.of(campaign).prepared if each.who == casting.aims[0].who)
    return next((each for each in theirs if spell in (None, each.spell)), None)


def is_at(rival: Rival, aim: Aim) -> bool:
    return rival.who == aim.who if isinstance(rival, PreparedSpell) else rival.is_at(aim)


def settled_rival(campaign: Campaign, casting: PreparedSpell) -> Rival | None:
    """The one that was found when the cast was declared, if it is still there."""
    world, aim = WORLD.of(campaign), casting.aims[0]
    rivals: list[Rival] = [*world.effects, *world.prepared]
    found = [each for each in rivals if each.begun == casting.effect]
    exact = (each for each in found if isinstance(each, Effect) and each.aim == aim)
    return next(exact, None) or next((each for each in found if is_at(each, aim)), None)
