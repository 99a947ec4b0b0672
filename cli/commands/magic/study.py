"""Memory, learning, skills, and higher PSY."""

from typing import Annotated

from typer import Argument

from campaign_ledger.cli.command import Commands, Name
from campaign_ledger.cli.commands.magic.options import GmsWord, Spell, valued
from campaign_ledger.domain import magic
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Skill = Annotated[str, Argument(metavar="SKILL", help=N_("A spell, or any other skill."))]


@COMMANDS.recording(
    "memorize",
    N_("Learn a spell by heart: an hour for each point of difficulty."),
    "magic memorize Ylva ENERGISTRÅLE --forget LYN",
    rolls=True,
)
def memorize(
    who: Name,
    spell: Spell,
    forget: Annotated[
        str | None, valued("--forget", N_("The spell that makes room for it."), "SPELL")
    ] = None,
) -> magic.Memorize:
    return magic.Memorize(who=who, spell=spell, forget=forget)


@COMMANDS.recording("amnesia", N_("Empty a wizard's memory."), "magic amnesia Zot")
def amnesia(who: Name) -> magic.Amnesia:
    return magic.Amnesia(who=who)


@COMMANDS.recording(
    "learn",
    N_("Learn a new spell: a month and 1000 silver for each point of difficulty."),
    "magic learn Zot LYN --teacher Ylva",
    rolls=True,
)
def learn(
    who: Name,
    spell: Spell,
    teacher: Annotated[str, valued("--teacher", N_("A wizard with 90 or more in it."), "NAME")],
) -> magic.Learn:
    return magic.Learn(who=who, spell=spell, teacher=teacher)


@COMMANDS.recording(
    "skill",
    N_("Record a skill as it stands after ordinary improvement."),
    "magic skill Zot ILD 65",
    "magic skill Zot Climb 40 --based-on SMI",
)
def set_skill(
    who: Name,
    skill: Skill,
    value: Annotated[int, Argument(metavar="N", help=N_("The skill, in percent."))],
    based_on: Annotated[
        str | None,
        valued("--based-on", N_("Its characteristic. STY, FYS and SMI give a cap."), "TEXT"),
    ] = None,
    reason: GmsWord = None,
) -> magic.SetSkill:
    return magic.SetSkill(who=who, skill=skill, value=value, based_on=based_on, reason=reason)


@COMMANDS.recording(
    "improve",
    N_("Roll INT to raise a skill that is at its cap."),
    "magic improve Zot Climb",
    rolls=True,
)
def improve(who: Name, skill: Skill) -> magic.Improve:
    return magic.Improve(who=who, skill=skill)


@COMMANDS.recording(
    "end-adventure",
    N_("End the adventure, so that marked wizards can rest for higher PSY."),
    "magic end-adventure",
)
def end_adventure() -> magic.EndAdventure:
    return magic.EndAdventure()


@COMMANDS.recording(
    "grow", N_("Roll for higher PSY, after a week of rest."), "magic grow Zot", rolls=True
)
def grow(who: Name) -> magic.Grow:
    return magic.Grow(who=who)
