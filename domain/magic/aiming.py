"""Reading a cast's targets and choices. Whatever is wrong is refused here, before any roll."""

from collections.abc import Callable
from itertools import count

from campaign_ledger.domain.characters import id_for
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.chances import reaches
from campaign_ledger.domain.magic.choices import Aim, Casting, Choices, Incantation, Sphere
from campaign_ledger.domain.magic.effects import summons_of
from campaign_ledger.domain.magic.rivals import rival_of
from campaign_ledger.domain.magic.sheets import CHARACTERISTIC_WORDS, needed, skill_in
from campaign_ledger.domain.magic.sizes import require_measures
from campaign_ledger.domain.magic.spells import SPELL_WORDS, SPELLS, SUMMONS, Spell, flag_of
from campaign_ledger.domain.magic.state import WORLD, active_creature, creature, same_thing
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.names import clean_name, fold
from campaign_ledger.domain.state import Campaign

ALTERABLE = ("STY", "FYS", "STØ", "SMI")
_OWN_OPTIONS = sorted({option for spell in SPELLS.values() for option in spell.takes})
_REALMS = {"plant": "plant", "thing": "mineral"}
_NEEDS_A_CREATURE = ("HELBREDE", "FORØGE", "FORMINDSKE", "KONTROLLERE")


def read_casting(campaign: Campaign, typed: Incantation, begun: int, seconds: int) -> Casting:
    """`typed` has its spell under the Danish name."""
    row = SPELLS[typed.spell]
    for option in _OWN_OPTIONS:
        if getattr(typed, option) and option not in row.takes:
            flag = flag_of(option)
            raise _bad(msg("{option} does not go with {spell}.", option=flag, spell=typed.spell))
    if row.kind == "dispel" and not typed.targets and (who := _elemental_chosen(campaign, typed)):
        typed = typed.model_copy(update={"targets": (who,), "choice": None})
    names = [campaign.name(who) for who in typed.targets]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise _bad(msg("{what} is given twice.", what=twice))
    fields = {name: getattr(typed, name) for name in Choices.model_fields}
    casting = Casting(**fields, begun=begun, seconds=seconds, aims=tuple(_aims(typed, row)))
    for aim in casting.aims:
        if aim.who:
            active_creature(campaign, aim.who)
    if check := _CHECKS.get(typed.spell) or _CHECKS.get(row.kind):
        casting = check(campaign, casting)
    if row.kind == "dispel" or "effect" in row.takes:
        casting = _with_rival(campaign, casting)
    if not reaches(casting, casting.double):
        text = msg(
            "The range of {spell} in squares is {range}.", spell=typed.spell, range=row.range or 1
        )
        raise Refused("magic.range", text)
    require_measures(campaign, casting)
    return casting


def _elemental_chosen(campaign: Campaign, typed: Incantation) -> str | None:
    who = typed.choice and campaign.named(typed.choice)
    return who if who and summons_of(campaign, who) else None


def _bad(text: Message) -> Refused:
    return Refused("magic.target", text)


def _aims(typed: Incantation, row: Spell) -> list[Aim]:
    spell, thing = typed.spell, typed.thing
    if row.kind == "weapons":
        return _weapons(typed)
    if typed.spheres:
        if typed.targets:
            raise _bad(msg("With --sphere, name the targets there, and leave out --target."))
        _require_shared(typed, sum(each.dice for each in typed.spheres))
        within = dict.fromkeys(who for each in typed.spheres for who in each.targets)
        return [*(Aim(who=who) for who in within), *[Aim(thing=thing)] * bool(thing)]
    if row.aims in ("self", "place"):
        if typed.targets and (row.aims == "place" or typed.targets != (typed.who,)):
            text = msg("{spell} is not cast at a creature. Leave out --target.", spell=spell)
            raise _bad(text)
        if row.aims == "self":
            return [Aim(who=typed.who, thing=thing)]
    elif thing and (spell in _NEEDS_A_CREATURE or row.kind == "summon"):
        raise _bad(msg("{option} does not go with {spell}.", option="--object", spell=spell))
    aims = [*(Aim(who=who) for who in typed.targets), *[Aim(thing=thing)] * bool(thing)]
    most = {"any": len(aims), "per-grade": typed.grade}.get(row.aims, 1)
    if len(aims) > most:
        raise _bad(
            msg(
                "Too many targets: {spell} E{grade} can have {most}.",
                spell=spell,
                grade=typed.grade,
                most=most,
            )
        )
    if aims or row.kind == "spheres":
        return aims
    if row.aims not in ("optional", "place"):
        raise _bad(msg("{spell} needs a --target, or an --object.", spell=spell))
    # With nothing else named, the choice says where the spell is cast, unless it names a spell.
    place = typed.choice and row.kind != "summon" and not SPELL_WORDS.find(typed.choice)
    return [Aim(thing=typed.choice if place else None)]


def _weapons(typed: Incantation) -> list[Aim]:
    """The grades go to named weapons, or evenly to what the targets wield, the first first."""
    if typed.weapons:
        names = [fold(each.weapon) for each in typed.weapons]
        if len(typed.targets) > 1 or typed.thing or len(set(names)) < len(names):
            raise _bad(msg("With --weapon, name each weapon once, and at most one --target."))
        _require_shared(typed, sum(each.grades for each in typed.weapons))
        bearer = next(iter(typed.targets), None)
        return [Aim(who=bearer, thing=each.weapon, grades=each.grades) for each in typed.weapons]
    bearers: tuple[str | None, ...] = typed.targets or (None,)
    _require_shared(typed, max(typed.grade, len(bearers)))
    share, spare = divmod(typed.grade, len(bearers))
    return [
        Aim(who=who, thing=typed.thing or typed.choice, grades=share + (index < spare))
        for index, who in enumerate(bearers)
    ]


def _require_shared(typed: Incantation, shared: int) -> None:
    if shared != typed.grade:
        raise _bad(
            msg(
                "The shares add up to {shared}, and must add up to the grade, {grade}.",
                shared=shared,
                grade=typed.grade,
            )
        )


def _with_rival(campaign: Campaign, casting: Casting) -> Casting:
    """Settle now which effect or preparation the spell is cast against."""
    rival = rival_of(campaign, casting)
    if rival is None:
        return casting
    if isinstance(rival, Casting):
        aim = Aim(who=rival.who)
    else:
        aim = casting.aims[0] if rival.inside and casting.aims[0].who else rival.aim
    named = rival.spell if casting.row.kind == "dispel" else casting.choice
    return casting.model_copy(update={"effect": rival.begun, "aims": (aim,), "choice": named})


def _choice(casting: Casting, what: Message) -> str:
    if not casting.choice:
        text = msg("{spell} needs a --choice: {what}.", spell=casting.spell, what=what)
        raise Refused("magic.choice", text)
    return casting.choice


def _creatures(casting: Casting) -> list[str]:
    return [aim.who for aim in casting.aims if aim.who]


def _spheres(campaign: Campaign, casting: Casting) -> Casting:
    """Without shares, all targets stand in one sphere."""
    spheres = casting.spheres or [Sphere(dice=casting.grade, targets=tuple(_creatures(casting)))]
    once = (Sphere(dice=each.dice, targets=tuple(dict.fromkeys(each.targets))) for each in spheres)
    return casting.model_copy(update={"spheres": tuple(once)})


def _alteration(campaign: Campaign, casting: Casting) -> Casting:
    name = CHARACTERISTIC_WORDS.find(casting.choice or "")
    if name not in ALTERABLE:
        text = msg("{spell} needs a --choice: {what}.", spell=casting.spell, what=ALTERABLE)
        raise Refused("magic.choice", text)
    for who in _creatures(casting):
        needed(campaign, who, name)
    return casting.model_copy(update={"choice": name})


def _transformation(campaign: Campaign, casting: Casting) -> Casting:
    _choice(casting, msg("the new form"))
    for who in _creatures(casting):
        if casting.form not in (None, _REALMS.get(creature(campaign, who).nature, "animal")):
            text = msg("An animal stays an animal, a plant a plant, and a mineral a mineral.")
            raise Refused("magic.form", text)
    return casting


def _sensing(campaign: Campaign, casting: Casting) -> Casting:
    _choice(casting, msg("what is sought"))
    return casting


def _healing(campaign: Campaign, casting: Casting) -> Casting:
    for who in _creatures(casting):
        if not creature(campaign, who).living:
            text = msg("HELBREDE heals only the living, not {name}.", name=campaign.name(who))
            raise _bad(text)
    return casting


def _control(campaign: Campaign, casting: Casting) -> Casting:
    for who in _creatures(casting):
        if who == casting.who or creature(campaign, who).nature not in ("person", "dragon"):
            name = campaign.name(who)
            raise _bad(msg("KONTROLLERE needs another intelligent being, not {name}.", name=name))
    return casting


def _sight(campaign: Campaign, casting: Casting) -> Casting:
    """An object's word is sought once, until the skill rises."""
    thing = casting.aims[0].thing
    if casting.word and not thing:
        raise _bad(msg("--word needs the --object whose word is sought."))
    if casting.word and "SYN" in creature(campaign, casting.who).spells:
        tried = skill_in(campaign, casting.who, "SYN").tried or ()
        if any(same_thing(each, thing) for each in tried):
            text = msg("That word was sought before. A new try needs a higher skill in SYN.")
            raise Refused("magic.word", text)
    return casting


def _summoning(campaign: Campaign, casting: Casting) -> Casting:
    """With a target, the spell dismisses an elemental of its own kind."""
    if target := casting.aims[0].who:
        if creature(campaign, target).nature != casting.row.element:
            raise _bad(
                msg(
                    "{spell} dismisses only its own kind of elemental. To summon one, leave out "
                    "--target.",
                    spell=casting.spell,
                )
            )
        return casting
    prepared = WORLD.of(campaign).prepared
    taken = {fold(each.choice or "") for each in prepared if each.spell in SUMMONS.values()}
    taken |= {fold(each.name) for each in campaign.roster.values()}
    kind = casting.spell.removeprefix("FREMMANE ").title()
    free = (name for n in count(1) if fold(name := f"{kind} {n}") not in taken)
    chosen = clean_name(casting.choice or next(free))
    if fold(chosen) in taken or id_for(campaign, chosen) in campaign.roster:
        text = msg("The name {name} is taken. Give the elemental another --choice.", name=chosen)
        raise Refused("name", text)
    return casting.model_copy(update={"choice": chosen})


_CHECKS: dict[str, Callable[[Campaign, Casting], Casting]] = {
    "spheres": _spheres,
    "heal": _healing,
    "sight": _sight,
    "summon": _summoning,
    "FORØGE": _alteration,
    "FORMINDSKE": _alteration,
    "FORVANDLE": _transformation,
    "KONTROLLERE": _control,
    "SANSNING": _sensing,
}
"""By a spell's name, or else by its kind."""
