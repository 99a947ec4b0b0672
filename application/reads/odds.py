"""The odds of one character against another, in a game that both play."""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from inspect import signature

from campaign_ledger.application.answers import Answer
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES, optional_module
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import games_of


def odds(
    view: View, who: str, opponent: str, game: str | None, options: Mapping[str, object]
) -> Answer:
    read = _odds_of(game_for(view, who, opponent, game))
    assert read
    return read(view, who, opponent, **options)


def game_for(view: View, who: str, opponent: str, game: str | None) -> str:
    """The one that is named, or else the first that both play."""
    if game is not None:
        if name_key(game) in GAMES and _odds_of(name_key(game)):
            return name_key(game)
        raise BadInput(
            "“{game}” is no game with odds against an opponent. Choose from: {choices}.",
            game=game,
            choices=list(filter(_odds_of, GAMES)),
        )
    campaign = view.campaign
    one, other = campaign.find(who), campaign.find(opponent)
    for each in games_of(campaign, one):
        if each in games_of(campaign, other) and _odds_of(each):
            return each
    raise Refused(
        "odds",
        "{name} and {other} share no game with odds against an opponent. "
        "`campaign show` lists what each plays.",
        name=campaign.name(one),
        other=campaign.name(other),
    )


def _odds_of(game: str) -> Callable[..., Answer] | None:
    package = optional_module(game, "application")
    reads = package and find_spec(f"{package.__name__}.reads")
    read = getattr(import_module(reads.name), "odds", None) if reads else None
    return read if read and "opponent" in signature(read).parameters else None
