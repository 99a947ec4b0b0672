"""What single spells demand of their targets and of the caster's choice."""

from collections.abc import Callable
from itertools import count

from campaign_ledger.domain.campaign.characters import id_for
from campaign_ledger.domain.engine.names import clean_name, name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import PreparedSpell, Sphere
from campaign_ledger.domain.magic.world.sheet_values import CHARACTERISTIC_WORDS, needed, skill_in
from campaign_ledger.domain.magic.world.spells import ALTERABLE, SUMMONS
from campaign_ledger.domain.magic.world.state import WORLD, creature, same_thing
from campaign_ledger.domain.messages import msg

_REALMS = {"plant": "plant", "thing": "mineral"}


def no_creature(spell: str) -> Refused:
    return Refused(
        "magic.target",
        "{spell} is not cast at a creature. Leave out {field[magic.cast.targets]}.",
        spell=spell,
    )


def _needs_choice(spell: str, what: object) -> Refused:
    return Refused(
        "magic.choice", "{spell} needs {field[magic.cast.choice]}: {what}.", spell=spell, what=what
    )


def _creatures(casting: PreparedSpell) -> list[str]:
    return [aim.who for aim in casting.aims if aim.who]


def _spheres(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    """Without shares, all targets stand in one sphere."""
    spheres = casting.spheres or [Sphere(dice=casting.grade, targets=tuple(_creatures(casting)))]
    once = (Sphere(dice=each.dice, targets=tuple(dict.fromkeys(each.targets))) for each in spheres)
    return casting.model_copy(update={"spheres": tuple(once)})


def _alteration(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    name = CHARACTERISTIC_WORDS.find(casting.choice or "")
    if name not in ALTERABLE:
        raise _needs_choice(casting.spell, ALTERABLE)
    for who in _creatures(casting):
        needed(campaign, who, name)
    return casting.model_copy(update={"choice": name})


def _transformation(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    if not casting.choice:
        raise _needs_choice(casting.spell, msg("the new form"))
    for who in _creatures(casting):
        if casting.form not in (None, _REALMS.get(creature(campaign, who).nature, "animal")):
            raise Refused(
                "magic.form", "An animal stays an animal, a plant a plant, and a mineral a mineral."
            )
    return casting


def _sensing(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    if not casting.choice:
        raise _needs_choice(casting.spell, msg("what is sought"))
    return casting


def _healing(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    for who in _creatures(casting):
        if not creature(campaign, who).living:
            raise Refused(
                "magic.target",
                "HELBREDE heals only the living, not {name}.",
                name=campaign.name(who),
            )
    return casting


def _lifeless(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    if any(creature(campaign, who).living for who in _creatures(casting)):
        raise no_creature(casting.spell)
    return casting


def _control(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    for who in _creatures(casting):
        if who == casting.who or creature(campaign, who).nature not in ("person", "dragon"):
            raise Refused(
                "magic.target",
                "KONTROLLERE needs another intelligent being, not {name}.",
                name=campaign.name(who),
            )
    return casting


def _sight(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    """An object's word is sought once, until the skill rises."""
    thing = casting.aims[0].thing
    if casting.word and not thing:
        raise Refused(
            "magic.target",
            "{field[magic.cast.word]} needs {field[magic.cast.thing]}, to say whose word is "
            "sought.",
        )
    if casting.word and casting.book_of and "SYN" not in creature(campaign, casting.who).spells:
        raise Refused("magic.word", "Only a wizard with a skill in SYN can seek a word.")
    if casting.word and "SYN" in creature(campaign, casting.who).spells:
        tried = skill_in(campaign, casting.who, "SYN").tried or ()
        if any(same_thing(each, thing) for each in tried):
            raise Refused(
                "magic.word", "That word was sought before. A new try needs a higher skill in SYN."
            )
    return casting


def _summoning(campaign: Campaign, casting: PreparedSpell) -> PreparedSpell:
    """With a target, the spell dismisses an elemental of its own kind."""
    if target := casting.aims[0].who:
        if creature(campaign, target).nature != casting.row.element:
            raise Refused(
                "magic.target",
                "{spell} dismisses only its own kind of elemental. To summon one, leave out "
                "{field[magic.cast.targets]}.",
                spell=casting.spell,
            )
        return casting
    chosen = clean_name(casting.choice or free_name(campaign, casting.spell))
    if name_key(chosen) in _taken_names(campaign) or id_for(campaign, chosen) in campaign.roster:
        raise Refused(
            "name",
            "The name {name} is taken. Give the elemental another with {field[magic.cast.choice]}.",
            name=chosen,
        )
    return casting.model_copy(update={"choice": chosen})


def free_name(campaign: Campaign, summons: str) -> str:
    """For an elemental that is given none."""
    kind, taken = summons.removeprefix("FREMMANE ").title(), _taken_names(campaign)
    return next(name for n in count(1) if name_key(name := f"{kind} {n}") not in taken)


def _taken_names(campaign: Campaign) -> set[str]:
    prepared = WORLD.of(campaign).prepared
    coming = {name_key(each.choice or "") for each in prepared if each.spell in SUMMONS.values()}
    return coming | {name_key(each.name) for each in campaign.roster.values()}


DEMANDS: dict[str, Callable[[Campaign, PreparedSpell], PreparedSpell]] = {
    "spheres": _spheres,
    "heal": _healing,
    "sight": _sight,
    "summon": _summoning,
    "FORØGE": _alteration,
    "FORMINDSKE": _alteration,
    "FORSEGLE": _lifeless,
    "ÅBNE": _lifeless,
    "FORVANDLE": _transformation,
    "KONTROLLERE": _control,
    "SANSNING": _sensing,
}
"""By a spell's name, or else by its kind."""
