"""The three rolls of an exchange, and who may see the sums, which betray perks."""

from campaign_ledger.domain.duel.modifiers import DIE, TO_HIT, Shooter, accuracy, reaction, severity
from campaign_ledger.domain.duel.rulings import LEAST_WOUND, PERK_SECRECY, TIE
from campaign_ledger.domain.duel.state import SEASON, Die, Step
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Reckoned, reckon


def roll_die(decision: Decision, step: Step, who: str, *, rerolled: bool = False) -> Die:
    opponent = SEASON.of(decision.campaign).duel_of(who).opponent(who).who
    (face,) = decision.roll(Purpose(f"duel.{step}", who, opponent), [DIE])
    die = Die(owner=who, face=face, rerolled=rerolled)
    decision.record(
        sum_for(decision.campaign, step, die), _who_knows(decision.campaign, step, who, opponent)
    )
    return die


def sum_for(campaign: Campaign, step: Step, die: Die) -> Reckoned:
    """Every roll uses the values of that moment."""
    season = SEASON.of(campaign)
    duel = season.duel_of(die.owner)
    intent, against = duel.side(die.owner).intent, duel.opponent(die.owner).who
    assert intent
    me = Shooter(season.duellists[die.owner], intent.stance, intent.move)
    opponent = season.duellists[against]
    roll = (Purpose(f"duel.{step}", die.owner, against), [DIE], [die.face])
    if step == "order":
        modifiers = reaction(me, opponent, duel.exchanges)
        return reckon(*roll, modifiers, opposed=True, rulings=[TIE.name])
    if step == "shot":
        return reckon(*roll, accuracy(me, opponent), at_least=TO_HIT)
    return reckon(*roll, severity(me, opponent), rulings=[LEAST_WOUND.name])


def wound_from(campaign: Campaign, total: int) -> int:
    return max(total, int(LEAST_WOUND.of(campaign)))


def _who_knows(campaign: Campaign, step: Step, who: str, opponent: str) -> Audience | None:
    """Reaction rests on one's own perks alone; the other sums on both sides'."""
    if PERK_SECRECY.of(campaign) == "open":
        return None
    duellists = SEASON.of(campaign).duellists
    return tuple(
        each
        for each in (who, opponent)
        if (step == "order" and each == who) or "socialite" in duellists[each].perks
    )
