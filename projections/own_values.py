"""The tracked values that users name themselves, such as a house rule's counters."""

from collections.abc import Collection
from typing import NamedTuple

from campaign_ledger.domain.engine.game import games_for_everyone, load_game
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.projections.games import projections_for


class OwnValue(NamedTuple):
    game: str
    name: str

    def is_sealed(self, campaign: Campaign, who: str) -> bool:
        try:
            load_game(self.game).counter(campaign, who, self.name)
        except SecretNeeded:
            return True
        return False


def own_values(campaign: Campaign) -> list[OwnValue]:
    games = games_for_everyone(campaign)
    return [OwnValue(game.part.game, name) for game in games for name in game.counters(campaign)]


def own_value(
    campaign: Campaign, who: str, typed: str, built_into: Collection[str | None]
) -> OwnValue | None:
    """A value that is `built_into` a game of the character's wins, unless a game is prefixed."""
    wanted, games = name_key(typed), projections_for(campaign, who)
    for each in own_values(campaign):
        if wanted == name_key(f"{each.game}.{each.name}"):
            return each
        if wanted == name_key(each.name):
            rivals = (games[game] for game in games if game in built_into and game != each.game)
            return None if any(rival.plays(campaign, who) for rival in rivals) else each
    return None
