"""What happens between casts: time, blows, elementals, and the care of running effects."""

from typing import Annotated, Literal

from typer import Argument, Option

from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.commands.magic.options import (
    EffectName,
    EffectOption,
    GmsWord,
    Size,
    Thing,
    valued,
)
from campaign_ledger.domain import magic
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Damage = Annotated[int, Argument(metavar="DAMAGE", help=N_("The damage, before any protection."))]


@COMMANDS.recording(
    "wait", N_("Move the clock on. It gives no power points back."), "magic wait 3r", rolls=True
)
def wait(
    duration: Annotated[
        str, Argument(metavar="DURATION", help=N_("Like 3r (rounds), 30s, 5m, 2h or 7d."))
    ],
) -> magic.Wait:
    return magic.Wait(duration=duration)


@COMMANDS.recording(
    "rest",
    N_("Win back a power point for each hour lying down."),
    "magic rest Zot Ylva --hours 8",
    rolls=True,
)
def rest(
    resting: Annotated[list[str], character(N_("All who rest through these hours."), "NAME...")],
    hours: Annotated[str, valued("--hours", N_("How long, like 8 or 1.5."))],
    at_ease: Annotated[
        bool, Option("--at-ease", help=N_("Not lying down: a point for each 3 hours."))
    ] = False,
) -> magic.Rest:
    return magic.Rest(resting=tuple(resting), hours=hours, at_ease=at_ease)


@COMMANDS.recording(
    "harm",
    N_("Other damage, less armour and VÆRN."),
    "magic harm Zot 7 --heat",
    "magic harm Troll 6 --by Grum --weapon sword",
    rolls=True,
)
def harm(
    who: Name,
    damage: Damage,
    heat: Annotated[bool, Option("--heat", help=N_("Heat: MODSTANDSKRAFT helps."))] = False,
    cold: Annotated[bool, Option("--cold", help=N_("Cold: MODSTANDSKRAFT helps."))] = False,
    poison: Annotated[
        bool, Option("--poison", help=N_("Poison: no armour helps, and elementals are immune."))
    ] = False,
    no_armour: Annotated[
        bool, Option("--no-armour", help=N_("Armour and VÆRN are no help."))
    ] = False,
    by: Annotated[str | None, valued("--by", N_("Who strikes with a weapon."), "NAME")] = None,
    weapon: Annotated[
        str | None, valued("--weapon", N_("The weapon, so that spells on it count."), "TEXT")
    ] = None,
) -> magic.Harm:
    return magic.Harm(
        who=who,
        damage=damage,
        heat=heat,
        cold=cold,
        poison=poison,
        no_armour=no_armour,
        by=by,
        weapon=weapon,
    )


@COMMANDS.recording(
    "command",
    N_("Have an elemental act. Its sheet lists its actions."),
    "magic command Ember engulf --target Troll",
    rolls=True,
)
def command(
    who: Name,
    action: Annotated[
        str,
        Argument(
            metavar="ACTION",
            help=N_(
                "One of carry, topple, guide, engulf, ignite, feed, heat, strike, find, trade "
                "and destroy."
            ),
        ),
    ],
    target: Annotated[str | None, valued("--target", N_("Whom it acts on."), "NAME")] = None,
    thing: Thing = None,
    size: Size = None,
    fire: Annotated[
        int | None, valued("--fire", N_("feed: how many d6 the fire does; else 1."))
    ] = None,
) -> magic.Command:
    return magic.Command(who=who, action=action, target=target, thing=thing, size=size, fire=fire)


@COMMANDS.recording(
    "exert",
    N_("Someone fights or runs, which ends concentration and invisibility."),
    "magic exert Zot run",
)
def exert(
    who: Name,
    how: Annotated[
        Literal["fight", "run"],
        Argument(metavar="fight|run", case_sensitive=False, help=N_("Which of the two.")),
    ],
) -> magic.Exert:
    return magic.Exert(who=who, how=how)


@COMMANDS.recording(
    "concentrate",
    N_("Take up an idle elemental or a still image again."),
    "magic concentrate Zot",
    "magic concentrate Zot --stop",
)
def concentrate(
    who: Name,
    effect: EffectOption = None,
    stop: Annotated[bool, Option("--stop", help=N_("Stop concentrating instead."))] = False,
) -> magic.Concentrate:
    return magic.Concentrate(who=who, effect=effect, stop=stop)


@COMMANDS.recording(
    "wake",
    N_("A sleeper rolls for the rounds that casts have taken."),
    "magic wake Grum",
    rolls=True,
)
def wake(who: Name, reason: GmsWord = None) -> magic.Wake:
    return magic.Wake(who=who, reason=reason)


@COMMANDS.recording(
    "cross", N_("Someone tries to enter or leave a BESKYTTELSE."), "magic cross Grum", rolls=True
)
def cross(who: Name, effect: EffectOption = None) -> magic.Cross:
    return magic.Cross(who=who, effect=effect)


@COMMANDS.recording("batter", N_("Damage a STENMUR or a FORSEGLE."), "magic batter STENMUR 15")
def batter(effect: EffectName, damage: Damage) -> magic.Batter:
    return magic.Batter(effect=effect, damage=damage)


@COMMANDS.recording(
    "end",
    N_("A ward's maker takes it away, or the GM ends any effect."),
    "magic end BESKYTTELSE --by Ylva",
)
def end(
    effect: EffectName,
    by: Annotated[str | None, valued("--by", N_("The ward's maker."), "NAME")] = None,
    reason: GmsWord = None,
) -> magic.End:
    return magic.End(effect=effect, by=by, reason=reason)
