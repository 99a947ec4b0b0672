"""Sheets, weapons, checks and adjustments."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.inputs.files import Files
from campaign_ledger.cli.command import (
    BioOption,
    Commands,
    Name,
    PlayerOption,
    PortraitOption,
    ReasonOption,
)
from campaign_ledger.domain import three_by_three as moves
from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.three_by_three.state import ORDINARY
from campaign_ledger.domain.three_by_three.words import ATTRIBUTES, HARMS, WEAPON_KINDS
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Rating = Annotated[int, Option(metavar="N", help=N_("From 1 to 5; 2 if left out."))]


@COMMANDS.recording(
    "join",
    N_("Give a 3x3 sheet to a new character, or to one from another game."),
    "3x3 join Boris --strength 3 --endurance 3",
    "3x3 join Ghoul --agility 1 --soaks cut,bullet",
)
def join(
    files: Files,
    name: Annotated[str, Argument(metavar="NAME", help=N_("The fighter's whole name."))],
    strength: Rating = ORDINARY,
    agility: Rating = ORDINARY,
    endurance: Rating = ORDINARY,
    intellect: Rating = ORDINARY,
    perception: Rating = ORDINARY,
    soaks: Annotated[
        list[str] | None,
        Option(
            "--soaks",
            metavar="HARM,...",
            help=N_("What the body resists beside blunt: cut, bullet."),
        ),
    ] = None,
    player: PlayerOption = None,
    bio: BioOption = None,
    portrait: PortraitOption = None,
) -> moves.Join:
    return moves.Join(
        name=name,
        strength=strength,
        agility=agility,
        endurance=endurance,
        intellect=intellect,
        perception=perception,
        soaks=listed(soaks or ()),
        player=player,
        bio=bio,
        portrait=files.portrait(portrait),
    )


@COMMANDS.recording(
    "arm",
    N_("Give a fighter a weapon, or replace the one of that name."),
    "3x3 arm Boris axe --class 2 --kind melee --harm cut --skill 1",
)
def arm(
    who: Name,
    weapon: Annotated[str, Argument(metavar="WEAPON", help=N_("Any name for the weapon."))],
    weapon_class: Annotated[
        int, Option("--class", metavar="N", help=N_("Dice of damage: 1 to 3, more for monsters."))
    ],
    kind: Annotated[
        str,
        Option(
            "--kind",
            metavar="KIND",
            autocompletion=lambda: list(WEAPON_KINDS.ids),
            help=N_("melee, thrown or ranged."),
        ),
    ],
    harm: Annotated[
        str,
        Option(
            "--harm",
            metavar="HARM",
            autocompletion=lambda: list(HARMS.ids),
            help=N_("blunt, cut or bullet."),
        ),
    ],
    bonus: Annotated[int, Option("--bonus", metavar="N", help=N_("Added once to damage."))] = 0,
    skill: Annotated[
        int, Option("--skill", metavar="N", help=N_("The owner's skill with it."))
    ] = 0,
) -> moves.Arm:
    return moves.Arm(
        who=who,
        weapon=weapon,
        weapon_class=weapon_class,
        weapon_kind=kind,
        harm=harm,
        bonus=bonus,
        skill=skill,
    )


@COMMANDS.recording(
    "check",
    N_("Roll a d6, which must not be above the attribute."),
    "3x3 check Boris strength --mod -2",
    rolls=True,
)
def check(
    who: Name,
    attribute: Annotated[
        str,
        Argument(
            metavar="ATTRIBUTE",
            autocompletion=lambda: list(ATTRIBUTES.ids),
            help=N_("strength, agility, endurance, intellect or perception."),
        ),
    ],
    mod: Annotated[int, Option("--mod", metavar="N", help=N_("Added to the attribute."))] = 0,
) -> moves.Check:
    return moves.Check(who=who, attribute=attribute, mod=mod)


@COMMANDS.recording(
    "adjust",
    N_("Add to a fighter's hits by the GM's word. They must stay from 0 to 9."),
    '3x3 adjust Boris --hits -2 --reason "Falls off the roof"',
)
def adjust(
    who: Name,
    hits: Annotated[int, Option("--hits", metavar="N", help=N_("Added to the hits left."))],
    reason: ReasonOption,
) -> moves.Adjust:
    return moves.Adjust(who=who, hits=hits, reason=reason)
