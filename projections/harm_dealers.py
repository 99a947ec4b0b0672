"""Who dealt each harm. It is read from the move's other events, so it serves old ledgers too."""

from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.projections.games import projections_for
from campaign_ledger.projections.tallies import Tallies, scorings_for
from campaign_ledger.projections.view import View


class _Witness(Tallies):
    """It notes whom a game's own counter of the score credits with the latest harm."""

    dealer: str | None = None

    def hurt(self, who: str, by: str | None, points: int) -> None:
        self.dealer = by if points > 0 and by != who else None


def with_dealers(view: View, kinds: Collection[str]) -> Iterator[tuple[int, Entry, str | None]]:
    """The standing entries of some types of `Changed`, each with its move and its dealer."""
    played = (game for game in map(game_of, kinds) if game and game in view.campaign.games)
    only_those = view.campaign._replace(games=dict.fromkeys(played))
    games, scorings = projections_for(only_those), scorings_for(only_those)
    telling = [event for each in games.values() for event in each.dealing]
    telling += [event for each in scorings for event in each.counted]
    entries, witness = view.standing_entries({*kinds, *(each.kind for each in telling)}), _Witness()
    for move, group in groupby(entries, itemgetter(0)):
        counters = [each.counter(witness, move) for each in scorings]
        earlier: list[Event] = []
        for _, entry in group:
            if (event := entry.event) is None:
                continue
            witness.dealer = None
            for counter in counters:
                counter.see(event, entry.seq)
            if event.kind in kinds and isinstance(event, Changed):
                own = (each.dealer_of(event, earlier) for each in games.values())
                yield move, entry, witness.dealer or next(filter(None, own), None)
            earlier.append(event)
