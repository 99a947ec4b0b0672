"""The moves that belong to no game."""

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
from campaign_ledger.cli.context import Answer
from campaign_ledger.cli.requests import Query
from campaign_ledger.domain.campaign.characters import Death, Edit
from campaign_ledger.domain.campaign.course import Finish, Note, Rule
from campaign_ledger.domain.dice.moves import FreeRoll
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.situation import rulings
from campaign_ledger.wording.language import N_
from campaign_ledger.wording.situation import rulings_page

COMMANDS = Commands()


@COMMANDS.recording(
    "roll",
    N_("Roll any dice, outside a game's rules."),
    'roll 2d6+3 --for "the weather"',
    "roll d100 --by Onegin --hidden",
    rolls=True,
)
def roll(
    expression: Annotated[
        list[str], Argument(metavar="EXPR", help=N_("Like 2d6+3, 1T100, д10 or d%."))
    ],
    what_for: Annotated[
        str | None, Option("--for", metavar="TEXT", help=N_("What it decides."))
    ] = None,
    by: Annotated[str | None, Option("--by", metavar="NAME", help=N_("Whose roll it is."))] = None,
    hidden: Annotated[bool, Option("--hidden", help=N_("Only the GM sees it."))] = False,
    to: Annotated[
        str | None,
        Option("--to", metavar="NAME", help=N_("Only the GM and this character see it.")),
    ] = None,
) -> FreeRoll:
    return FreeRoll(expression=" ".join(expression), what_for=what_for, by=by, hidden=hidden, to=to)


@COMMANDS.recording(
    "note", N_("Record a piece of narration."), 'note "January. A ball at the Larins."'
)
def note(text: Annotated[str, Argument(metavar="TEXT", help=N_("For all to read."))]) -> Note:
    return Note(text=text)


@COMMANDS.recording(
    "edit",
    N_("Change a character's name, player, biography or portrait."),
    'edit Onegin --bio "A bored dandy"',
)
def edit(
    files: Files,
    who: Name,
    name: Annotated[str | None, Option("--name", metavar="TEXT", help=N_("The new name."))] = None,
    player: PlayerOption = None,
    bio: BioOption = None,
    portrait: PortraitOption = None,
) -> Edit:
    return Edit(who=who, name=name, player=player, bio=bio, portrait=files.portrait(portrait))


@COMMANDS.recording(
    "death", N_("Record a death by the GM's word."), 'death Lensky --reason "Cholera"'
)
def death(who: Name, reason: ReasonOption) -> Death:
    return Death(who=who, reason=reason)


@COMMANDS.recording(
    "rule",
    N_("List the rulings, or change one from now on."),
    "rule",
    "rule duel.victory death-only",
)
def rule(
    name: Annotated[str | None, Argument(metavar="NAME", help=N_("A ruling."))] = None,
    value: Annotated[str | None, Argument(metavar="VALUE", help=N_("Its new value."))] = None,
) -> Rule | Query:
    if name is None:
        return Query(lambda view: Answer(lambda: rulings(view), lambda: rulings_page(view)))
    if value is None:
        name, equals, value = name.partition("=")
        if not equals:
            raise BadInput(msg("Give the ruling's new value. `campaign rule` lists them all."))
    return Rule(ruling=name, value=value)


@COMMANDS.recording("finish", N_("End the campaign, and make the scores final."), "finish")
def finish() -> Finish:
    return Finish()
