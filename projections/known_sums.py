"""A sealed sum, worked out as far as the viewer can from what they know."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from campaign_ledger.domain.engine.corrections import MoveEntries, own_entries
from campaign_ledger.domain.engine.entries import Entry, Opening
from campaign_ledger.domain.engine.names import PUBLIC
from campaign_ledger.domain.engine.registry import game_module, game_of
from campaign_ledger.domain.engine.reroll_events import AGAIN
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import SecretNeeded
from campaign_ledger.projections.games import GameProjection
from campaign_ledger.projections.view import View, applied


class KnownSums:
    """Only for telling: what it gives is in no ledger. Moves asked for in order share one fold."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._last: tuple[MoveEntries, Campaign] | None = None
        """The last move that was asked for, and the state before it."""

    def __call__(self, version: MoveEntries, before: Campaign | None = None) -> MoveEntries:
        """A move that stands, with what the viewer knows in place of each sum that they lack."""
        sealed = {
            seq: (roll, game) for seq, roll in _sealed_sums(version) if (game := _explainer(roll))
        }
        if not sealed:
            return version
        campaign, entries = before or self._before(version), []
        for entry in version.entries:
            if entry.seq in sealed:
                entries.append(self._known(entry, campaign, *sealed[entry.seq]))
            else:
                campaign = applied(version._replace(entries=[entry]), campaign)
                entries.append(entry)
        return version._replace(entries=entries)

    def _known(self, entry: Entry, campaign: Campaign, roll: Roll, game: GameProjection) -> Entry:
        try:
            known = game.known_sum(campaign, roll)
        except (SecretNeeded, LookupError, AssertionError):
            # A stranger's ledger can hold a roll that fits no state.
            return entry
        if known is None:
            return entry
        viewer = self._view.viewer
        opening = Opening(b"", b"", (viewer,)) if known.private and viewer != PUBLIC else None
        return replace(entry, event=known.reckoned, opening=opening)

    def _before(self, version: MoveEntries) -> Campaign:
        found = self._onward(version.number)
        campaign = self._view.campaign_before(version.number) if found is None else found
        self._last = version, campaign
        return campaign

    def _onward(self, number: int) -> Campaign | None:
        """The state before a move, folded on from the last one. None if that came after it."""
        key = self._view.order.key
        if self._last is None or key(self._last[0].number) > key(number):
            return None
        last, campaign = self._last
        for version in self._view.standing_from(last.number):
            if version.number == number:
                return campaign
            campaign = applied(version, campaign)
        return None


def _sealed_sums(version: MoveEntries) -> Iterator[tuple[int, Roll]]:
    """Each one's entry, with its roll. A reroll goes by the rule of the roll that it replaces."""
    last: Roll | None = None
    for entry, after in pairwise(own_entries(version.entries)):
        if isinstance(roll := entry.event, Roll):
            if roll.rule == AGAIN and last:
                roll = roll.model_copy(update={"rule": last.rule})
            if after.event is None and after.slot is None:
                yield after.seq, roll
            last = roll


def _explainer(roll: Roll) -> GameProjection | None:
    game = game_of(roll.rule) if roll.rule else None
    projection: GameProjection | None = (
        game_module(game, "projections").PROJECTION if game else None
    )
    return projection if projection and roll.rule in projection.sealed_sums else None
