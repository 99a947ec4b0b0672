"""Checks, abilities, spells, and fights."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.commands.exi.options import Target, Targets, WeaponOption
from campaign_ledger.domain import exi
from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.exi.words import ATTRIBUTES
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.exi import odds as exi_odds
from campaign_ledger.projections.view import View
from campaign_ledger.wording.exi.odds import odds_page
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Opposition = Annotated[
    int, Option("--opposition", metavar="N", help=N_("From 0 to 24. It comes off the roll."))
]
Against = Annotated[
    str | None, Option("--against", metavar="NPC", help=N_("Its opposition comes off as well."))
]


def _attribute(option: str, help: str) -> object:
    return Option(option, metavar="ATTRIBUTE", help=help, autocompletion=lambda: list(ATTRIBUTES))


@COMMANDS.recording(
    "check",
    N_("Roll an attribute. It succeeds above 24."),
    "exi check Ysolde agility --opposition 4",
    "exi check Ysolde charisma --against Raider",
    rolls=True,
)
def check(
    who: Name,
    attribute: Annotated[
        str,
        Argument(
            metavar="ATTRIBUTE",
            help=N_("strength, agility, endurance, intellect, perception or charisma."),
            autocompletion=lambda: list(ATTRIBUTES),
        ),
    ],
    opposition: Opposition = 0,
    against: Against = None,
) -> exi.Check:
    return exi.Check(who=who, attribute=attribute, opposition=opposition, against=against)


@COMMANDS.recording(
    "ability",
    N_("Roll an ability: a failure, a partial success or a success."),
    "exi ability Ysolde Swimming --opposition 3",
    "exi ability Ysolde Juggling --attribute agility",
    rolls=True,
)
def ability(
    who: Name,
    name: Annotated[str, Argument(metavar="ABILITY", help=N_("The ability's name."))],
    opposition: Opposition = 0,
    against: Against = None,
    attribute: Annotated[
        str | None, _attribute("--attribute", N_("For an untrained ability, which is −15."))
    ] = None,
) -> exi.UseAbility:
    return exi.UseAbility(
        who=who, ability=name, opposition=opposition, against=against, attribute=attribute
    )


@COMMANDS.recording("fight", N_("Begin a fight."), "exi fight --side Raider --side Ysolde,Corvin")
def fight(
    side: Annotated[
        list[str],
        Option(
            "--side", metavar="NAME,...", help=N_("Twice, the aggressors first, each in its order.")
        ),
    ],
) -> exi.BeginFight:
    if len(side) != 2:
        raise BadInput(msg("Give --side twice: first the aggressors, then the others."))
    return exi.BeginFight(aggressors=listed(side[:1]), defenders=listed(side[1:]))


@COMMANDS.recording("end", N_("End the fight that a character is in."), "exi end Ysolde")
def end(who: Name) -> exi.EndFight:
    return exi.EndFight(who=who)


@COMMANDS.recording(
    "attack",
    N_("Attack, in one's own round. The dice are the d24 or d24s, then a d6 for any damage."),
    "exi attack Ysolde Raider --using agility",
    "exi attack Raider Ysolde --using strength --defend endurance --dice 12,3",
    rolls=True,
)
def attack(
    who: Name,
    target: Target,
    using: Annotated[str | None, _attribute("--using", N_("The attribute of the attack."))] = None,
    defend: Annotated[
        str | None, _attribute("--defend", N_("Of the same class. An NPC can choose by itself."))
    ] = None,
    weapon: WeaponOption = None,
    opposition: Annotated[
        int, Option("--opposition", metavar="N", help=N_("For range, in a shot or a throw."))
    ] = 0,
    ambush: Annotated[bool, Option("--ambush", help=N_("Go straight to the damage."))] = False,
    throw: Annotated[bool, Option("--throw", help=N_("Throw a melee weapon, at −5."))] = False,
    stab: Annotated[bool, Option("--stab", help=N_("Stab with a missile, at −5."))] = False,
) -> exi.Attack:
    if throw and stab:
        raise BadInput(msg("Give --throw or --stab, not both."))
    return exi.Attack(
        who=who,
        target=target,
        using=using,
        defend=defend,
        weapon=weapon,
        opposition=opposition,
        ambush=ambush,
        manner="throw" if throw else "stab" if stab else None,
    )


@COMMANDS.recording(
    "technique",
    N_("Use a technique, in one's own round."),
    'exi technique Ysolde "Two tides" Raider',
    rolls=True,
)
def technique(
    who: Name,
    name: Annotated[str, Argument(metavar="TECHNIQUE", help=N_("The technique's name."))],
    targets: Annotated[
        list[str], character(N_("One, or against several foes one for each blow."), "TARGET...")
    ],
) -> exi.UseTechnique:
    return exi.UseTechnique(who=who, technique=name, targets=tuple(targets))


@COMMANDS.recording(
    "spell",
    N_("Cast a spell, in one's own round or outside a fight."),
    'exi spell Ysolde "Still water" Corvin',
    rolls=True,
)
def spell(
    who: Name,
    name: Annotated[str, Argument(metavar="SPELL", help=N_("The spell's name."))],
    targets: Targets = None,
) -> exi.Cast:
    return exi.Cast(who=who, spell=name, targets=tuple(targets or ()))


@COMMANDS.recording("pass", N_("Let one's round go by."), "exi pass Raider")
def pass_round(who: Name) -> exi.Pass:
    return exi.Pass(who=who)


@COMMANDS.recording("reload", N_("Reload. In a fight it takes the round."), "exi reload Corvin")
def reload(
    who: Name,
    weapon: Annotated[
        str | None, Option("--with", metavar="WEAPON", help=N_("Otherwise the first unloaded one."))
    ] = None,
) -> exi.Reload:
    return exi.Reload(who=who, weapon=weapon)


@COMMANDS.recording("rearm", N_("Give the disarmed their weapons back."), "exi rearm Raider")
def rearm(who: Name) -> exi.Rearm:
    return exi.Rearm(who=who)


@COMMANDS.reading(
    "odds",
    N_("The exact chances of each attack and defence, both ways."),
    "exi odds Ysolde Raider",
)
def odds(view: View, who: Name, target: Target, weapon: WeaponOption = None) -> Answer:
    chances = exi_odds(view, who, target, weapon)
    return Answer(lambda: chances, lambda: odds_page(chances))
