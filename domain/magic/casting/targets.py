"""Reading a cast's targets and choices. Whatever is wrong is refused here, before any roll."""

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.casting.chances import reaches
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.requirements import DEMANDS, no_creature
from campaign_ledger.domain.magic.casting.rivals import rival_of
from campaign_ledger.domain.magic.casting.sizes import require_measures
from campaign_ledger.domain.magic.effects.lookup import summons_of
from campaign_ledger.domain.magic.world.choices import Aim, CastChoices, PreparedSpell
from campaign_ledger.domain.magic.world.spells import AT_CREATURES, SPELL_WORDS, SPELLS, Spell
from campaign_ledger.domain.magic.world.state import active_creature
from campaign_ledger.domain.messages import msg

_OWN_OPTIONS = sorted({option for spell in SPELLS.values() for option in spell.takes})


def read_casting(
    campaign: Campaign, typed: Incantation, begun: int, seconds: int, *, early: bool = False
) -> PreparedSpell:
    """`typed` has its spell under the Danish name."""
    row = SPELLS[typed.spell]
    for option in _OWN_OPTIONS:
        if getattr(typed, option) and option not in row.takes:
            raise _misplaced(option, typed.spell)
    if row.kind == "dispel" and not typed.targets and (who := _elemental_chosen(campaign, typed)):
        typed = typed.model_copy(update={"targets": (who,), "choice": None})
    names = [campaign.name(who) for who in typed.targets]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Refused("magic.target", "{what} is given twice.", what=twice)
    fields = {name: getattr(typed, name) for name in CastChoices.model_fields}
    casting = PreparedSpell(**fields, begun=begun, seconds=seconds, aims=tuple(_aims(typed, row)))
    for aim in casting.aims:
        if aim.who:
            active_creature(campaign, aim.who)
    if check := DEMANDS.get(typed.spell) or DEMANDS.get(row.kind):
        casting = check(campaign, casting)
    if "effect" in row.takes:
        casting = _with_rival(campaign, casting, early)
    if not reaches(casting, casting.double):
        raise Refused(
            "magic.range",
            "The range of {spell} in squares is {range}.",
            spell=typed.spell,
            range=row.range or 1,
        )
    require_measures(campaign, casting)
    return casting


def _misplaced(field: str, spell: str) -> Refused:
    option = msg(f"{{field[magic.cast.{field}]}}")
    return Refused("magic.target", "{option} does not go with {spell}.", option=option, spell=spell)


def _elemental_chosen(campaign: Campaign, typed: Incantation) -> str | None:
    who = typed.choice and campaign.named(typed.choice)
    return who if who and summons_of(campaign, who) else None


def _aims(typed: Incantation, row: Spell) -> list[Aim]:
    spell, thing = typed.spell, typed.thing
    if row.kind == "weapons":
        return _weapons(typed)
    things = [Aim(thing=thing)] if thing else []
    if typed.spheres:
        if set(typed.targets).difference(*(each.targets for each in typed.spheres)):
            raise Refused(
                "magic.target",
                "With {field[magic.cast.spheres]}, name the targets there, and leave out "
                "{field[magic.cast.targets]}.",
            )
        _require_shared(typed, sum(each.dice for each in typed.spheres))
        within = dict.fromkeys(who for each in typed.spheres for who in each.targets)
        return [*(Aim(who=who) for who in within), *things]
    if row.aims in ("self", "place"):
        if typed.targets and (row.aims == "place" or typed.targets != (typed.who,)):
            raise no_creature(spell)
        if row.aims == "self":
            return [Aim(who=typed.who, thing=thing)]
    elif thing and (spell in AT_CREATURES or row.kind == "summon"):
        raise _misplaced("thing", spell)
    aims = [*(Aim(who=who) for who in typed.targets), *things]
    most = {"any": len(aims), "per-grade": typed.grade}.get(row.aims, 1)
    if len(aims) > most:
        raise Refused(
            "magic.target",
            "Too many targets: {spell} E{grade} can have {most}.",
            spell=spell,
            grade=typed.grade,
            most=most,
        )
    if aims or row.kind == "spheres":
        return aims
    if row.aims not in ("optional", "place"):
        raise Refused(
            "magic.target",
            "{spell} needs {field[magic.cast.targets]} or {field[magic.cast.thing]}.",
            spell=spell,
        )
    # With nothing else named, the choice says where the spell is cast, unless it names a spell.
    place = typed.choice and row.kind != "summon" and not SPELL_WORDS.find(typed.choice)
    return [Aim(thing=typed.choice if place else None)]


def _weapons(typed: Incantation) -> list[Aim]:
    """The grades go to named weapons, or evenly to the targets. The first get any that are over."""
    if typed.weapons:
        names = [name_key(each.weapon) for each in typed.weapons]
        if len(typed.targets) > 1 or typed.thing or len(set(names)) < len(names):
            raise Refused(
                "magic.target",
                "With {field[magic.cast.weapons]}, name each weapon once, and at most one "
                "bearer in {field[magic.cast.targets]}.",
            )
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
        raise Refused(
            "magic.target",
            "The shares add up to {shared}, and must add up to the grade, {grade}.",
            shared=shared,
            grade=typed.grade,
        )


def _with_rival(campaign: Campaign, casting: PreparedSpell, early: bool) -> PreparedSpell:
    """Settle now which effect or preparation the spell is cast against."""
    rival = rival_of(campaign, casting, early)
    if rival is None:
        return casting
    if isinstance(rival, PreparedSpell):
        aim = Aim(who=rival.who)
    else:
        aim = casting.aims[0] if rival.inside and casting.aims[0].who else rival.aim
    named = rival.spell if casting.row.kind == "dispel" else casting.choice
    return casting.model_copy(update={"effect": rival.begun, "aims": (aim,), "choice": named})
