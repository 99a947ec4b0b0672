"""Attacks, fights and rounds."""

from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.commands.three_by_three.options import How, with_attack_options
from campaign_ledger.domain import three_by_three as moves
from campaign_ledger.projections.three_by_three.chances import odds_data, work_out
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import N_
from campaign_ledger.wording.three_by_three.odds import odds_page

COMMANDS = Commands()

Target = Annotated[str, character(N_("Who is attacked."), "TARGET")]
Anyone = Annotated[str, character(N_("Anyone in the fight."))]


@COMMANDS.recording(
    "attack",
    N_(
        "Make one attack, outside any round.\n\nFaces go: hit, dodge, damage, soak, each only "
        "where its step applies."
    ),
    "3x3 attack Boris Ghoul --with axe",
    "3x3 attack Boris Ghoul --with axe --special feint --mod 1 --dice 3,5,2,2,6",
    rolls=True,
)
@with_attack_options
def attack(who: Name, target: Target, how: How) -> moves.Attack:
    return moves.Attack(who=who, target=target, **how)


@COMMANDS.recording("fight", N_("Start a fight of two or more."), "3x3 fight Boris Ghoul")
def fight(
    names: Annotated[
        list[str], character(N_("The fighters, in the order of their initiative dice."), "NAME...")
    ],
) -> moves.Fight:
    return moves.Fight(fighters=tuple(names))


@COMMANDS.recording(
    "declare",
    N_(
        "Declare an action for the round. It stays secret until the round is played.\n\nWith no "
        "option, the fighter waits. A new declaration replaces the old one as a whole."
    ),
    "3x3 declare Boris --attack Ghoul --with axe --move 3",
    '3x3 declare Ghoul --other "Bars the door"',
)
@with_attack_options
def declare(
    who: Name,
    how: How,
    target: Annotated[
        str | None, Option("--attack", metavar="TARGET", help=N_("Who is attacked."))
    ] = None,
    metres: Annotated[
        int | None, Option("--move", metavar="METRES", help=N_("How far the fighter moves."))
    ] = None,
    then_move: Annotated[
        bool, Option("--then-move", help=N_("Act first, and move afterwards."))
    ] = False,
    other: Annotated[
        str | None, Option("--other", metavar="TEXT", help=N_("Any other action, in words."))
    ] = None,
) -> moves.Declare:
    return moves.Declare(
        who=who, target=target, metres=metres, then_move=then_move, other=other, **how
    )


@COMMANDS.recording(
    "round",
    N_(
        "Play the round that everyone has declared for, or go on from a halt.\n\nFaces go: each "
        "initiative, in the order that `fight` named the fighters; then each attack with all its "
        "dice, in the order of action."
    ),
    "3x3 round Boris",
    "3x3 round Boris --step --dice 4,2",
    rolls=True,
)
def play_round(
    who: Anyone,
    step: Annotated[bool, Option("--step", help=N_("Halt before the next action."))] = False,
) -> moves.Round:
    return moves.Round(who=who, step=step)


@COMMANDS.recording("end", N_("End a fight."), "3x3 end Boris")
def end(who: Anyone) -> moves.End:
    return moves.End(who=who)


@COMMANDS.reading(
    "odds",
    N_("An attack's exact chance to hit, and its spread of damage. Nothing is recorded."),
    "3x3 odds Boris Ghoul --with axe",
)
@with_attack_options
def odds(view: View, who: Name, target: Target, how: How) -> Answer:
    found, name = (
        work_out(view, moves.Attack(who=who, target=target, **how)),
        view.campaign.name,
    )
    return Answer(lambda: odds_data(found, name), lambda: odds_page(found, name))
