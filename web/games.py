"""What a game's `web` module offers the shared screens, as `SCREENS`. A game may have none."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from fastapi import APIRouter
from markupsafe import Markup
from starlette.datastructures import FormData

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.registry import GAMES, game_of, optional_module
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message
from campaign_ledger.web.visits import Visit


class Tab(NamedTuple):
    place: int
    path: str
    label: Message
    roles: tuple[str, ...] = ("gm", "player", "public", "newcomers")


class GameScreens:
    """Whatever a game leaves out is made from its wording and its moves' models."""

    routes = APIRouter()
    """Its own pages, under a seat's address."""
    tabs: tuple[Tab, ...] = ()
    """Shown once the game is played."""

    def cards(self, visit: Visit) -> Iterable[Markup] | None:
        """For the first page: what is under way, with the buttons that this seat may press."""
        return None

    def sheet(self, visit: Visit, who: str) -> Markup | None:
        return None

    def summary(self, visit: Visit, who: str) -> Markup | None:
        """The sheet at a glance, for the roster."""
        return None

    def standings(self, visit: Visit) -> Markup | None:
        """Its own section, under the standings and the tallies."""
        return None

    def fields(self, visit: Visit, form: Form, values: Mapping[str, list[str]]) -> Markup | None:
        """The inside of a form that is designed by hand. `values` are what it is to show."""
        return None

    def read_fields(self, kind: str, posted: FormData) -> Mapping[str, Any]:
        """Those of a move's fields that such a form posts in a way of its own."""
        return {}

    def values(self, move: Move, campaign: Campaign) -> Mapping[str, list[str]]:
        """What such a form must show for those fields, to post them again."""
        return {}


def screens_of(name: str) -> GameScreens:
    """Those of the game that owns a dotted name."""
    game = game_of(name)
    module = optional_module(game, "web") if game else None
    screens: GameScreens = module.SCREENS if module else GameScreens()
    return screens


def games_played(visit: Visit) -> dict[str, GameScreens]:
    return {game: screens_of(game) for game in GAMES if game in visit.campaign.games}
