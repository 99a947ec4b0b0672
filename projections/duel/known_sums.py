"""An exchange's sums, for a viewer who lacks someone's perks."""

from collections.abc import Collection

from campaign_ledger.domain.duel.rolls import sum_for
from campaign_ledger.domain.duel.state import SEASON, Die, Step
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.projections.games import KnownSum

STEPS: dict[str, Step] = {"duel.order": "order", "duel.shot": "shot", "duel.wound": "wound"}

_UNKNOWN = Modifier(amount=0, reason="duel.sealed-perks")


def known_sum(campaign: Campaign, roll: Roll) -> KnownSum | None:
    """Unseen perks count as none, and are mentioned whether or not any of them applied."""
    if not (roll.rule and roll.who and roll.against):
        return None
    step, die = STEPS[roll.rule], Die(owner=roll.who, face=roll.faces[0])
    parties = [roll.who, roll.against]
    unseen = [who for who in parties if SEASON.of(campaign).duellists[who].seen_perks is None]
    reckoned = sum_for(_without_perks(campaign, unseen), step, die)
    private = reckoned != sum_for(_without_perks(campaign, parties), step, die)
    # Reaction rests on one's own perks alone.
    if roll.who in unseen or (unseen and step != "order"):
        reckoned = reckoned.model_copy(update={"modifiers": (*reckoned.modifiers, _UNKNOWN)})
    return KnownSum(reckoned, private)


def _without_perks(campaign: Campaign, whose: Collection[str]) -> Campaign:
    season = SEASON.of(campaign)
    for who in whose:
        season = season.with_duellist(who, season.duellists[who]._replace(seen_perks={}))
    return SEASON.put(campaign, season)
