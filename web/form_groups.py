"""Forms by game, for a list to pick a move from."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from campaign_ledger.application.forms import Form
from campaign_ledger.domain.engine.registry import GAMES, game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.wording.language import _, say


class Group(NamedTuple):
    title: str
    played: bool
    forms: list[Form]


def by_game(forms: Iterable[Form], campaign: Campaign) -> list[Group]:
    """The games that are played come first."""
    played = (*campaign.games, None)
    groups = [(game, list(its)) for game, its in groupby(forms, lambda form: game_of(form.type))]
    groups.sort(key=lambda group: (group[0] not in played, not group[0]))
    return [
        Group(say(GAMES[game].title) if game else _("Any game"), game in played, its)
        for game, its in groups
    ]
