"""Joining, and the GM's changes to a sheet."""

from typing import Annotated, Literal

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
from campaign_ledger.cli.commands.magic.options import parts_of, valued
from campaign_ledger.domain import magic
from campaign_ledger.domain.magic.state import Nature
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

_BODY = N_("The full amount of body points (KP).")
_ARMOUR = N_("Armour points.")
Int = Annotated[int | None, valued("--int", N_("INT, intelligence. A wizard needs it."))]
Sty = Annotated[int | None, valued("--sty", N_("STY, strength."))]
Fys = Annotated[int | None, valued("--fys", N_("FYS, constitution."))]
Sto = Annotated[int | None, valued("--sto", N_("STØ, size."))]
Smi = Annotated[int | None, valued("--smi", N_("SMI, agility."))]
Kar = Annotated[int | None, valued("--kar", N_("KAR, charisma."))]


def _known(typed: str) -> magic.KnownSpell:
    spell, skill = parts_of(typed, r"(.*?[^:\s])[:\s]#%?", "--spell LYN:70")
    return magic.KnownSpell(spell=spell, skill=int(skill))


@COMMANDS.recording(
    "join",
    N_("Give a wizard or a target a sheet. Any spell makes a wizard."),
    "magic join Zot --int 15 --psy 10 --body 12 --expert ILD --ordinary VÆRN",
    "magic join Troll --psy 9 --body 40 --armour 2 --sto 24 --npc",
)
def join(
    files: Files,
    name: Annotated[str, Argument(metavar="NAME", help=N_("The whole name."))],
    psy: Annotated[int, valued("--psy", N_("PSY, the mind. Power points start at it."))],
    body: Annotated[int, valued("--body", _BODY)],
    intellect: Int = None,
    sty: Sty = None,
    fys: Fys = None,
    sto: Sto = None,
    smi: Smi = None,
    kar: Kar = None,
    armour: Annotated[int, valued("--armour", _ARMOUR)] = 0,
    expert: Annotated[
        list[str] | None, valued("--expert", N_("A new wizard's expert spell."), "SPELL")
    ] = None,
    ordinary: Annotated[
        list[str] | None, valued("--ordinary", N_("A new wizard's ordinary spell."), "SPELL")
    ] = None,
    spell: Annotated[
        list[str] | None,
        valued("--spell", N_("A spell with its skill as it stands."), "SPELL:SKILL"),
    ] = None,
    kind: Annotated[
        Nature,
        Option(
            "--kind",
            metavar="KIND",
            case_sensitive=False,
            help=N_("One of person, animal, dragon, plant and thing."),
        ),
    ] = "person",
    npc: Annotated[bool, Option("--npc", help=N_("Only the GM sees its numbers."))] = False,
    player: PlayerOption = None,
    bio: BioOption = None,
    portrait: PortraitOption = None,
) -> magic.Join:
    return magic.Join(
        name=name,
        psy=psy,
        body=body,
        intellect=intellect,
        sty=sty,
        fys=fys,
        sto=sto,
        smi=smi,
        kar=kar,
        armour=armour,
        expert=tuple(expert or ()),
        ordinary=tuple(ordinary or ()),
        spells=tuple(map(_known, spell or ())),
        nature=kind,
        npc=npc,
        player=player,
        bio=bio,
        portrait=files.portrait(portrait),
    )


@COMMANDS.recording(
    "set",
    N_("Give or change characteristics, armour, or the full amount of body points."),
    "magic set Grum --fys 12 --armour 4",
)
def describe(
    who: Name,
    intellect: Int = None,
    sty: Sty = None,
    fys: Fys = None,
    sto: Sto = None,
    smi: Smi = None,
    kar: Kar = None,
    armour: Annotated[int | None, valued("--armour", _ARMOUR)] = None,
    full_body: Annotated[int | None, valued("--full-body", _BODY)] = None,
) -> magic.Describe:
    return magic.Describe(
        who=who,
        intellect=intellect,
        sty=sty,
        fys=fys,
        sto=sto,
        smi=smi,
        kar=kar,
        armour=armour,
        full_body=full_body,
    )


@COMMANDS.recording(
    "adjust",
    N_("Add to a sheet's points by the GM's word. A number may be negative."),
    'magic adjust Zot --silver 2000 --reason "The reward"',
)
def adjust(
    who: Name,
    reason: ReasonOption,
    power: Annotated[int, valued("--power", N_("Added to the power points."))] = 0,
    body: Annotated[int, valued("--body", N_("Added to the body points."))] = 0,
    silver: Annotated[int, valued("--silver", N_("Added to the silver."))] = 0,
    psy: Annotated[int, valued("--psy", N_("Added to PSY."))] = 0,
) -> magic.Adjust:
    return magic.Adjust(who=who, power=power, body=body, silver=silver, psy=psy, reason=reason)


@COMMANDS.recording(
    "iron", N_("Say whether a wizard touches iron, which stops all casting."), "magic iron Zot on"
)
def iron(
    who: Name,
    touching: Annotated[
        Literal["on", "off"],
        Argument(metavar="on|off", case_sensitive=False, help=N_("Touching it, or no longer.")),
    ],
) -> magic.Iron:
    return magic.Iron(who=who, touching=touching == "on")
