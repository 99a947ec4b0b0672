"""From a challenge to the end of its duel."""

from typing import Annotated, Literal

from typer import Argument, Option

from campaign_ledger.cli.command import Commands, Name, ReasonOption, character
from campaign_ledger.domain import duel
from campaign_ledger.domain.duel.aims import AIMS
from campaign_ledger.domain.engine.descriptions import listed
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_

COMMANDS = Commands()

Opponent = Annotated[str, character(N_("The other duellist."), "OPPONENT")]
Challenger = Annotated[
    str | None, character(N_("If given, it must be the one who has waited longest."), "CHALLENGER")
]
AimWords = Annotated[
    list[str] | None,
    Argument(
        metavar="AIM",
        autocompletion=lambda: list(AIMS),
        help=N_("body (the default), arm, leg, head, belly, chest or air."),
    ),
]
Delay = Annotated[
    int, Option("--delay", metavar="N", help=N_("0 to 3: taken off reaction, added to accuracy."))
]
Spare = Annotated[bool, Option("--spare", help=N_("Fire in the air if the opponent has fired."))]
Orders = Annotated[
    list[str] | None,
    Option(
        "--fortune",
        metavar="ORDER,...",
        help=N_("When to reroll: order, miss, hit, severe, fatal (the default); or never, or ask."),
    ),
]


@COMMANDS.recording("challenge", N_("Challenge another noble."), "duel challenge Lensky Onegin")
def challenge(who: Name, opponent: Opponent) -> duel.Challenge:
    return duel.Challenge(who=who, opponent=opponent)


@COMMANDS.recording("accept", N_("Accept the oldest challenge."), "duel accept Onegin")
def accept(who: Name, challenger: Challenger = None) -> duel.Accept:
    return duel.Accept(who=who, challenger=challenger)


@COMMANDS.recording("refuse", N_("Refuse the oldest challenge."), "duel refuse Onegin")
def refuse(who: Name, challenger: Challenger = None) -> duel.Refuse:
    return duel.Refuse(who=who, challenger=challenger)


@COMMANDS.recording(
    "no-show", N_("Fail to appear for a duel that has not begun."), "duel no-show Onegin"
)
def no_show(
    who: Name,
    opponent: Annotated[str | None, character(N_("If given, both are absent."), "OPPONENT")] = None,
) -> duel.NoShow:
    return duel.NoShow(who=who, also=opponent)


@COMMANDS.recording(
    "aim",
    N_("Declare for the next exchange. It stays secret until that is fired."),
    'duel aim Lensky leg --delay 1 --said "I take my time"',
)
def aim(
    who: Name, at: AimWords = None, delay: Delay = 0, spare: Spare = False, fortune: Orders = None
) -> duel.Aim:
    return duel.Aim(who=who, aim=_aim(at), delay=delay, spare=spare, fortune=order_list(fortune))


@COMMANDS.recording(
    "plan",
    N_("Declare for every exchange of the next duel."),
    "duel plan Lensky chest --then until-wounded",
)
def plan(
    who: Name,
    at: AimWords = None,
    delay: Delay = 0,
    spare: Spare = False,
    fortune: Orders = None,
    then: Annotated[
        str | None,
        Option(
            "--then",
            metavar="stop|continue|until-wounded",
            help=N_("What a challenger decides after each exchange."),
        ),
    ] = None,
) -> duel.Plan:
    return duel.Plan(
        who=who, aim=_aim(at), delay=delay, spare=spare, fortune=order_list(fortune), then=then
    )


@COMMANDS.recording(
    "fire",
    N_(
        "Fire the exchange that both have declared for.\n\nFaces go: challenger's order, "
        "challenged's order, first shot, its wound, second shot, its wound."
    ),
    "duel fire Lensky",
    "duel fire Lensky --dice 6,4,3,7,5",
    rolls=True,
)
def fire(who: Annotated[str, character(N_("Either party."))]) -> duel.Fire:
    return duel.Fire(who=who)


@COMMANDS.recording(
    "fortune",
    N_("Answer in an exchange that has halted for Fortune."),
    "duel fortune Tatiana reroll own",
    "duel fortune Tatiana keep",
    rolls=True,
)
def fortune(
    who: Name,
    answer: Annotated[
        Literal["reroll", "keep"],
        Argument(metavar="reroll|keep", case_sensitive=False, help=N_("The holder's answer.")),
    ],
    die: Annotated[
        Literal["own", "other"] | None,
        Argument(metavar="own|other", case_sensitive=False, help=N_("Which of two order dice.")),
    ] = None,
) -> duel.Fortune:
    if die and answer == "keep":
        raise BadInput(msg("`keep` names no die."))
    return duel.Fortune(who=who, reroll=answer == "reroll", die=die)


@COMMANDS.recording(
    "continue", N_("As the challenger, go on to another exchange."), "duel continue Lensky"
)
def go_on(who: Name) -> duel.Continue:
    return duel.Continue(who=who)


@COMMANDS.recording("stop", N_("As the challenger, end the duel."), "duel stop Lensky")
def stop(who: Name) -> duel.Stop:
    return duel.Stop(who=who)


@COMMANDS.recording(
    "abandon",
    N_("Let whatever is unfinished between two people lapse."),
    'duel abandon Lensky Onegin --reason "The player has vanished"',
)
def abandon(who: Name, opponent: Opponent, reason: ReasonOption) -> duel.Abandon:
    return duel.Abandon(who=who, opponent=opponent, reason=reason)


def _aim(words: list[str] | None) -> str:
    return " ".join(words) if words else "body"


def order_list(typed: list[str] | None) -> tuple[str, ...]:
    """PowerShell hands over `miss,fatal` as `miss fatal`, and no order has a space in it."""
    return listed(" ".join(typed or ()).split())
