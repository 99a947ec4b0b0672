"""A cast as it is typed, and the few casts to try in search of a legal one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.descriptions import Actor, Draft, Input, Own, listed
from campaign_ledger.domain.engine.fields import Label, Who
from campaign_ledger.domain.magic.casting.chances import sacrifice_grades
from campaign_ledger.domain.magic.world import choices, inputs
from campaign_ledger.domain.magic.world.gms_modifier import Mod, Why
from campaign_ledger.domain.magic.world.sheet_values import highest_grade
from campaign_ledger.domain.magic.world.spells import ALTERABLE, AT_CREATURES, SPELLS
from campaign_ledger.domain.magic.world.state import WORLD


def _sphere(typed: str) -> choices.Sphere:
    dice, names = inputs.parts_of(typed, "#:(.*)", "magic.cast.spheres", "2:Grum,Snik")
    return choices.Sphere(dice=int(dice), targets=listed([names]))


def _share(typed: str) -> choices.Share:
    grades, weapon = inputs.parts_of(typed, "#:(.+)", "magic.cast.weapons", "2:sword")
    return choices.Share(grades=int(grades), weapon=weapon)


def _wall(typed: str) -> tuple[int, ...]:
    return tuple(map(int, inputs.parts_of(typed, "#[xX×х]#[xX×х]#", "magic.cast.wall", "1x3x5")))


def _grades(draft: Draft) -> Iterable[int]:
    if draft.who not in inputs.creatures(draft):
        return ()
    if draft.values.get("sacrifice"):
        least, most = sacrifice_grades(draft.campaign, draft.who)
        return range(max(least, 1), min(most, choices.MOST_GRADES) + 1)
    return range(1, min(highest_grade(draft.campaign, draft.who), choices.MOST_GRADES) + 1)


def _rivals(draft: Draft) -> dict[int, None]:
    """The effects and preparations that the chosen spell can be cast against."""
    world, row = WORLD.of(draft.campaign), SPELLS[inputs.chosen_spell(draft) or "OPLØSE"]
    if "effect" not in row.takes:
        return {}
    running = [each.begun for each in world.effects if row.meets in (None, each.spell)]
    coming = [each.begun for each in world.prepared if not row.meets and each.who != draft.who]
    return dict.fromkeys(running + coming)


# The search for a legal cast tries only E1. That is legal whenever any grade is, since the object
# that it tries has a STØ of 1.
_NEED_SOMEONE = (*AT_CREATURES, "OPLØSE")


def _spells_to_try(draft: Draft) -> list[str]:
    """A spell that needs nobody else is legal whenever any is, so one of those will do."""
    spells = inputs.spells_of(inputs.creatures(draft).get(draft.who), least=1)
    return [each for each in spells if each not in _NEED_SOMEONE][:1] or spells


def _targets_to_try(draft: Draft) -> Iterable[str]:
    return inputs.creatures(draft) if inputs.chosen_spell(draft) in _NEED_SOMEONE else ()


def _things_to_try(draft: Draft) -> Iterable[str]:
    if draft.values.get("targets") or inputs.chosen_spell(draft) in AT_CREATURES:
        return ()
    if inputs.chosen_spell(draft) == "OPLØSE":
        return dict.fromkeys(each.thing for each in WORLD.of(draft.campaign).effects if each.thing)
    return ["?"]


def _choices_to_try(draft: Draft) -> Iterable[str]:
    needed = {"FORØGE": ALTERABLE, "FORMINDSKE": ALTERABLE, "FORVANDLE": ["?"], "SANSNING": ["?"]}
    return needed.get(inputs.chosen_spell(draft) or "", ())


def _sizes_to_try(draft: Draft) -> list[int]:
    spell = inputs.chosen_spell(draft)
    return [1] if spell and SPELLS[spell].bears and draft.values.get("thing") else []


def _last_point(draft: Draft) -> list[bool]:
    sheet = inputs.creatures(draft).get(draft.who)
    return [True] if sheet and sheet.value("power") <= 1 else []


class _Aimed(choices.SpellAtGrade):
    """A base of its own, so that these come before a cast's other options."""

    targets: Annotated[choices.Targets, replace(inputs.TARGETS, tries=_targets_to_try)] = ()
    thing: Annotated[choices.Words | None, replace(inputs.THING, tries=_things_to_try)] = None


class Incantation(choices.CastChoices, _Aimed):
    who: Actor
    spell: Annotated[Label, replace(inputs.SPELL, choices=inputs.castable, tries=_spells_to_try)]
    grade: Annotated[
        choices.Grades,
        Own("--grade E", "Grade", "The grade, which is also the cost.", choices=_grades),
    ] = 1
    willing: Annotated[bool | None, Input("--willing", "Willing", "The targets do not resist.")] = (
        None
    )
    sacrifice: Annotated[
        bool | None,
        Own(
            "--sacrifice",
            "Sacrifice",
            "The wizard spends every power point, and dies.",
            tries=_last_point,
        ),
    ] = None
    book_of: Annotated[
        Who | None,
        Own(
            "--book-of NAME", "Book of", "Read it from this wizard's book.", choices=inputs.holders
        ),
    ] = None
    double: Annotated[
        choices.Doubled | None,
        Own("--double WHAT", "Double", "What a perfect doubles: range, duration or damage."),
    ] = None
    perfect: Annotated[
        bool | None,
        Input(
            "--perfect", "Perfect", "With magic.criticals gm: a success is perfect.", gms_word=True
        ),
    ] = None
    fumble: Annotated[
        bool | None,
        Input(
            "--fumble", "Fumble", "With magic.criticals gm: a failure is a fumble.", gms_word=True
        ),
    ] = None
    choice: Annotated[choices.Words | None, replace(inputs.CHOICE, tries=_choices_to_try)] = None
    mod: Mod = None
    why: Why = None
    distance: Annotated[
        choices.NonNegative | None,
        Input("--distance N", "Distance", "Squares to the target, to check the range."),
    ] = None
    spheres: Annotated[
        tuple[choices.Sphere, ...] | None,
        Field(max_length=choices.MOST_GRADES),
        Own(
            "--sphere DICE:NAME,...",
            "Spheres",
            "ILD, FROST: a sphere's dice, and who is in it.",
            each=_sphere,
        ),
    ] = None
    size: Annotated[choices.Positive | None, inputs.SIZE.as_own(tries=_sizes_to_try)] = None
    volume: Annotated[
        choices.Positive | None,
        Own("--volume N", "Volume", "ANTIMAGI, BESKYTTELSE: the m³ to cover."),
    ] = None
    fall: Annotated[
        choices.Positive | None, Input("--fall METRES", "Fall", "LØFT: the fall to brake.")
    ] = None
    vehicle: Annotated[
        bool | None, Own("--vehicle", "Vehicle", "LØFT: the object moves along the ground.")
    ] = None
    longer: Annotated[
        choices.NonNegative | None,
        Own("--longer N", "Longer", "FORSEGLE, LYS, MØRKE: further grades that buy time."),
    ] = None
    wall: Annotated[
        tuple[choices.Positive, choices.Positive, choices.Positive] | None,
        Own("--wall 1x3x3", "Wall", "STENMUR: thickness, height and length in m.", each=_wall),
    ] = None
    form: Annotated[
        choices.Realm | None,
        Own("--form KIND", "New form", "FORVANDLE: the new form is animal, plant or mineral."),
    ] = None
    moving: Annotated[
        bool | None,
        Own("--moving", "Moving image", "BILLEDLIGGØRE: the caster keeps the image moving."),
    ] = None
    word: Annotated[
        bool | None, Own("--word", "Magic word", "SYN: roll for the object's magic word.")
    ] = None
    effect: Annotated[
        choices.Positive | None,
        Own(
            "--effect N",
            "Effect",
            "OPLØSE, MØRKE, ÅBNE: the running effect that it is cast against, by its number.",
            choices=_rivals,
            tries=True,
        ),
    ] = None
    weapons: Annotated[
        tuple[choices.Share, ...] | None,
        Field(max_length=choices.MOST_GRADES),
        Own(
            "--weapon GRADES:TEXT",
            "Weapons",
            "Weapon spells: one weapon's share of the grades.",
            each=_share,
        ),
    ] = None
