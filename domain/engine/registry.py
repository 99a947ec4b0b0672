"""The games. No other shared code names one, and each is imported only when it is needed."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, Literal, NamedTuple

from campaign_ledger.domain.messages import Message, msg

Layer = Literal["domain", "projections", "wording", "application", "cli.commands", "web"]


class Listing(NamedTuple):
    modules: str
    """Where the game's modules are, with `{}` for the layer."""
    title: Message
    shape: str | None = None
    """The hash of its state's shape. With it, a command can trust a snapshot without the game."""
    for_everyone: bool = False
    """It has macros or counters, which any roll may use."""


GAMES = {
    "duel": Listing("campaign_ledger.{}.duel", msg("The pistol duel game"), "4c40010df979"),
    "magic": Listing(
        "campaign_ledger.{}.magic", msg("The magic of Drager og Dæmoner (1988)"), "16026da9836e"
    ),
    "exi": Listing(
        "campaign_ledger.{}.exi", msg("Exi, a d24 game for any setting"), "4c2acb7eebdf"
    ),
    "3x3": Listing(
        "campaign_ledger.{}.three_by_three",
        msg("3x3, quick d6 combat for any game"),
        "8d26920fd245",
    ),
    "house": Listing(
        "campaign_ledger.{}.house",
        msg("House rules, for any other game"),
        "3bdee8a47aef",
        for_everyone=True,
    ),
}


def game_module(game: str, layer: Layer) -> ModuleType:
    return _imported(GAMES[game].modules, layer)


def optional_module(game: str, layer: Layer) -> ModuleType | None:
    """A game needs none in `application`, `cli.commands` or `web`."""
    try:
        return game_module(game, layer)
    except ModuleNotFoundError as error:
        if f"{GAMES[game].modules.format(layer)}.".startswith(f"{error.name}."):
            return None
        raise


@cache
def _imported(modules: str, layer: Layer) -> ModuleType:
    return import_module(modules.format(layer))


def moves_of(game: str | None) -> Sequence[Any]:
    """The models of a game's moves, or of the core's, in the order in which they are listed."""
    module = game_module(game, "domain") if game else import_module("campaign_ledger.domain.moves")
    return tuple(module.MOVES)


def moves_on_demand(package: str) -> Callable[[str], object]:
    """A package's `__getattr__`. Most commands need no move, and defining them takes time."""

    def find(name: str) -> object:
        if name[0].isupper() or name == "__all__":
            return getattr(import_module(f"{package}.moves"), name)
        raise AttributeError(name)

    return find


def game_of(name: str) -> str | None:
    """The game that owns a dotted name such as `duel.tie`; None for the core's own."""
    prefix = name.partition(".")[0]
    return prefix if prefix in GAMES else None
