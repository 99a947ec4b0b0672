"""What is worked out and never recorded: `odds` and `what-if`."""

from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import read_ruling, spelled
from campaign_ledger.cli.tree import Branch, Leaf, root
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "odds",
    N_("The exact chances of one character against another, in the game that both play."),
    "odds Lensky Onegin",
    "odds Lensky Onegin --as Lensky --aim leg --delay 1",
    passes_on=True,
)
def odds(
    call: Call,
    who: Name,
    opponent: Annotated[str, character(N_("The other character."), "OPPONENT")],
    options: Annotated[
        list[str] | None, spelled("OPTIONS", "The game's own: see `campaign GAME odds --help`.")
    ] = None,
    game: Annotated[
        str | None, spelled("--game GAME", "Otherwise the first that both play.")
    ] = None,
) -> Answer | None:
    from campaign_ledger.application.reads.odds import game_for
    from campaign_ledger.cli.dispatch import answer_of

    if who.startswith("--") or opponent.startswith("--"):
        raise BadInput("Give both names before the game's options.")
    name = game_for(call.seat().view(), who, opponent, game)
    group = root().require(name)
    assert isinstance(group, Branch)
    command = group.require("odds")
    assert isinstance(command, Leaf)
    values = command.read([who, opponent, *(options or ())], f"{name} odds")
    return answer_of(command.declared, call, values)


@COMMANDS.reading(
    "what-if",
    N_("The same moves and dice under another ruling. Nothing is recorded."),
    "what-if --rule duel.victory=death-only",
    "what-if --rule duel.conduct=every-time --rule duel.dead-score=forfeited",
)
def what_if(
    call: Call,
    rule: Annotated[
        list[str],
        spelled(
            "--rule NAME=VALUE",
            "A ruling that holds from the start, once for each. `rule` lists them.",
        ),
    ],
) -> Answer:
    from campaign_ledger.application.reads.what_if import what_if

    return call.read(what_if, map(read_ruling, rule))
