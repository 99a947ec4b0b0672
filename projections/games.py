"""What each game's projection module offers the shared projections, as `PROJECTION`."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.game import may_know
from campaign_ledger.domain.engine.registry import GAMES, game_module
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.projections.view import View


class Waiting(NamedTuple):
    """Something that must happen before a game can go on."""

    who: str
    what: str
    """An id, such as `declaration`. The game's wording has the prompt `<game>.<what>`."""
    since: int
    """A move's number."""
    other: str | None = None
    gms: bool = False
    """The next move is the GM's to make, such as firing an exchange."""


class KnownSum(NamedTuple):
    reckoned: Reckoned
    """A modifier of 0 in it stands for whatever the viewer cannot know."""
    private: bool
    """It rests on more than public facts."""


class GameProjection:
    """Each is given a viewer's state, in which any sealed fact may be missing."""

    sealed_sums: Collection[str] = ()
    """The rules whose dice can be public while their sums are sealed."""

    def known_sum(self, campaign: Campaign, roll: Roll) -> KnownSum | None:
        """Such a sum, as far as the state at that roll gives it."""
        return None

    dealing: Sequence[type[Event]] = ()
    """The events that `dealer_of` needs."""

    def dealer_of(self, change: Changed, earlier: Sequence[Event]) -> str | None:
        """Who caused a change that the game's score does not count as damage.

        `earlier` are from the same move.
        """
        return None

    def sheet(self, campaign: Campaign, who: str) -> Mapping[str, object] | None:
        """The game's key in `show --json`; None if the character does not play it."""
        raise NotImplementedError

    def plays(self, campaign: Campaign, who: str) -> bool:
        """Worth overriding where a sheet takes some working out."""
        return self.sheet(campaign, who) is not None

    def likeness(self, campaign: Campaign, who: str) -> Hashable:
        """Equal for characters whom the game's rules allow the same moves, so that one of them
        is tried for all. None for one who can have no part in any of them.
        """
        return who if self.plays(campaign, who) else None

    def waiting(self, campaign: Campaign) -> Iterable[Waiting]:
        return ()

    def fighting_with(self, campaign: Campaign, who: str) -> Iterable[str]:
        """All who are in the same fight, where `Waiting.other` cannot name them."""
        return ()

    def backlog(self, view: View) -> Mapping[str, object] | None:
        """More for the game's key in `status --json`, where it takes the entries' times."""
        return None

    def situation(self, campaign: Campaign) -> Mapping[str, object] | None:
        """The game's key in `status --json`: a clock, say, or the fights under way."""
        return None


def projections_for(campaign: Campaign, who: str | None = None) -> dict[str, GameProjection]:
    """Of the games that have been played; with `who`, of those that may have a sheet for them."""
    return {
        name: game_module(name, "projections").PROJECTION
        for name in GAMES
        if may_know(campaign, name, who)
    }
