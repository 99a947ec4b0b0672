"""What a game's `web` module offers the shared screens, as `SCREENS`. A game may have none."""

from collections.abc import Callable, Iterable, Mapping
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

Values = Mapping[str, list[str]]
"""What a form shows or has posted, by its controls' names."""


class Tab(NamedTuple):
    place: int
    path: str
    label: Message
    roles: tuple[str, ...] = ("gm", "player", "public", "newcomers")


class OwnForm(NamedTuple):
    """A move's form that is designed by hand."""

    fields: Callable[[Visit, Form, Values], Markup | None]
    """Its inside, showing these values. None leaves it to the model."""
    read: Callable[[FormData], Mapping[str, Any]] | None = None
    """Those of the move's fields that it posts in a way of its own."""
    values: Callable[[Any, Campaign], Values] | None = None
    """What it must show for those fields of a move, to post them again."""


class GameScreens:
    """Whatever a game leaves out is made from its wording and its moves' models."""

    routes = APIRouter()
    """Its own pages, under a seat's address."""
    tabs: tuple[Tab, ...] = ()
    """Shown once the game is played."""
    forms: Mapping[str, OwnForm] = {}
    """By the moves' types."""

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

    def fields(self, visit: Visit, form: Form, values: Values) -> Markup | None:
        own = self.forms.get(form.type)
        return own.fields(visit, form, values) if own else None

    def read_fields(self, kind: str, posted: FormData) -> Mapping[str, Any]:
        own = self.forms.get(kind)
        return own.read(posted) if own and own.read else {}

    def values(self, move: Move, campaign: Campaign) -> Values:
        own = self.forms.get(move.kind)
        return own.values(move, campaign) if own and own.values else {}


def screens_of(name: str) -> GameScreens:
    """Those of the game that owns a dotted name."""
    game = game_of(name)
    module = optional_module(game, "web") if game else None
    screens: GameScreens = module.SCREENS if module else GameScreens()
    return screens


def games_played(visit: Visit) -> dict[str, GameScreens]:
    return {game: screens_of(game) for game in GAMES if game in visit.campaign.games}
