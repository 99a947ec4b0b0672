"""`odds`, which hands over to the odds of a game that both characters play."""

from typing import Annotated

from typer import Argument, Option

from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import SHARED_PREFIX
from campaign_ledger.cli.tree import Branch, Leaf, root
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.characters import games_of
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
        list[str] | None,
        Argument(metavar="OPTIONS", help=N_("The game's own: see `campaign GAME odds --help`.")),
    ] = None,
    game: Annotated[
        str | None,
        Option("--game", metavar="GAME", help=N_("Otherwise the first that both play.")),
    ] = None,
) -> None:
    if who.startswith("--") or opponent.startswith("--"):
        raise BadInput(msg("Give both names before the game's options."))
    name = _shared_game(call.view().campaign, who, opponent) if game is None else name_key(game)
    command = _odds_of(name) if name in GAMES else None
    if command is None:
        raise BadInput(
            msg(
                "“{game}” is no game with odds against an opponent. Choose from: {choices}.",
                game=game,
                choices=[each for each in GAMES if _odds_of(each)],
            )
        )
    shared = {
        "ledger": call.ledger_given,
        "json": call.json,
        "lang": call.lang,
        "as": call.viewer,
        "at": call.at,
    }
    words = [who, opponent, *(options or ())]
    with command.make_context(f"campaign {name} odds", words) as context:
        context.params |= {SHARED_PREFIX + key: value for key, value in shared.items()}
        command.invoke(context)


def _shared_game(campaign: Campaign, who: str, opponent: str) -> str:
    pair = [campaign.find(who), campaign.find(opponent)]
    for game in games_of(campaign, pair[0]):
        if game in games_of(campaign, pair[1]) and _odds_of(game):
            return game
    raise Refused(
        "odds",
        msg(
            "{name} and {other} share no game with odds against an opponent. "
            "`campaign show` lists what each plays.",
            name=campaign.name(pair[0]),
            other=campaign.name(pair[1]),
        ),
    )


def _odds_of(game: str) -> Leaf | None:
    """The game's `odds`, if it sets two characters against each other."""
    group = root().require(game)
    command = group.get_command(None, "odds") if isinstance(group, Branch) else None
    return command if isinstance(command, Leaf) and command.declared.characters() == 2 else None
