"""A duellist's sheet, and what the duels are waiting for."""

from collections.abc import Hashable, Iterator, Sequence

from campaign_ledger.domain.duel.exchange_events import Wounded
from campaign_ledger.domain.duel.state import SEASON, Duel, Season
from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.duel.known_sums import STEPS, known_sum
from campaign_ledger.projections.duel.queues import queues
from campaign_ledger.projections.games import GameProjection, KnownSum, Waiting
from campaign_ledger.projections.view import View

_PUBLIC = ("honor", "vice", "wounds", "points", "victories", "commoner")


class DuelProjection(GameProjection):
    sealed_sums = STEPS
    dealing = (Wounded,)

    def dealer_of(self, change: Changed, earlier: Sequence[Event]) -> str | None:
        shots = (each for each in reversed(earlier) if isinstance(each, Wounded))
        shooters = (each.shooter for each in shots if each.who == change.who)
        return next(shooters, None) if change.reason == "shot-wound" else None

    def known_sum(self, campaign: Campaign, roll: Roll) -> KnownSum | None:
        return known_sum(campaign, roll)

    def sheet(self, campaign: Campaign, who: str) -> dict[str, object] | None:
        duellist = SEASON.of(campaign).duellists.get(who)
        if duellist is None:
            return None
        sheet = {key: getattr(duellist, key) for key in _PUBLIC}
        if duellist.seen_perks is not None:
            sheet["perks"] = dict(duellist.seen_perks)
        return sheet

    def plays(self, campaign: Campaign, who: str) -> bool:
        return who in SEASON.of(campaign).duellists

    def likeness(self, campaign: Campaign, who: str) -> Hashable:
        """Of a duellist with no challenge or duel, only these few facts can bar a move."""
        season = SEASON.of(campaign)
        each = season.duellists.get(who)
        if each is None or season.unfinished_with(who):
            return each and who
        perks = None if each.seen_perks is None else frozenset(each.seen_perks)
        return each.commoner, each.has_played, each.has_lent, bool(each.wounds), perks

    def waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        season = SEASON.of(campaign)
        for challenged, (oldest, *_) in season.queues().items():
            yield Waiting(challenged, "answer", oldest.move, oldest.challenger)
        for duel in filter(season.is_open, season.duels):
            yield from _awaited_in(season, duel)

    def backlog(self, view: View) -> dict[str, object] | None:
        return {"challenges": found} if (found := queues(view)) else None


def _awaited_in(season: Season, duel: Duel) -> Iterator[Waiting]:
    challenger, challenged = duel.parties
    if duel.exchange and (holder := duel.exchange.asking):
        yield Waiting(holder, "fortune", duel.since, duel.opponent(holder).who)
    elif duel.exchange and duel.exchange.pending:
        # The viewer may not know which of the two it is.
        yield from (Waiting(who, "fortune", duel.since) for who in duel.parties)
    elif duel.deciding:
        yield Waiting(challenger, "decision", duel.since, challenged)
    else:
        intents = {who: season.intent_of(duel.side(who)) for who in duel.parties}
        for who, intent in intents.items():
            if intent is None:
                yield Waiting(who, "declaration", duel.since, duel.opponent(who).who)
        if all(intents.values()):
            since = max(duel.since, *(intent.move for intent in intents.values() if intent))
            yield Waiting(challenger, "fire", since, challenged, gms=True)
