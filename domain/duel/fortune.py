"""Fortune: once a duel, one die of either side is rolled again, and the second result stands."""

from campaign_ledger.domain.duel.aims import Order
from campaign_ledger.domain.duel.exchange_events import FortuneAsked, FortuneUsed, Halted
from campaign_ledger.domain.duel.rolls import FATAL, SEVERE, roll_die, sum_for, wound_from
from campaign_ledger.domain.duel.rulings import PERK_SECRECY
from campaign_ledger.domain.duel.state import SEASON, SECOND_RULES, Die, PendingDice, Side
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.state import Campaign

DEFAULT_ORDERS: tuple[Order, ...] = ("fatal",)


def after_fortune(decision: Decision, pending: PendingDice) -> PendingDice | None:
    """The dice once nobody will reroll them; None if the exchange halts to ask a holder."""
    duel = SEASON.of(decision.campaign).duel_of(pending.dice[0].owner)
    rerollable = [die for die in pending.dice if not die.rerolled]
    for side in (duel.challenger, duel.challenged):
        orders = _orders(decision.campaign, side)
        if "ask" in orders and rerollable and side.who not in pending.kept_by:
            _halt(decision, side.who, pending)
            return None
        for die in rerollable:
            if any(_applies(decision.campaign, order, side.who, die, pending) for order in orders):
                return after_fortune(decision, reroll(decision, side.who, die, pending))
    return pending


def who_knows_holder(campaign: Campaign, who: str, revision: int) -> Audience | None:
    """A halt shows that one of the two duellists has Fortune. Which one is sealed for those two,
    since each can work it out.
    """
    if revision < SECOND_RULES or PERK_SECRECY.of(campaign) == "open":
        return None
    duel = SEASON.of(campaign).next_duel(who)
    return duel.parties if duel else (who,)


def _halt(decision: Decision, holder: str, pending: PendingDice) -> None:
    parties = who_knows_holder(decision.campaign, holder, decision.revision)
    # Dice that a late reroll has freed may yet be needed after the halt, so the state keeps them.
    held = tuple(sorted(decision.held)) or None
    decision.held.clear()
    if parties is None:
        decision.record(Halted(who=holder, pending=pending, held=held))
    else:
        dice = PendingDice(step=pending.step, dice=pending.dice)
        decision.record(Halted(who=parties[0], pending=dice, unnamed=True, held=held))
        decision.record(FortuneAsked(who=holder, kept_by=pending.kept_by), parties)


def reroll(decision: Decision, holder: str, die: Die, pending: PendingDice) -> PendingDice:
    decision.record(FortuneUsed(who=holder, step=pending.step, owner=die.owner))
    again = roll_die(decision, pending.step, die.owner, rerolled=True)
    dice = tuple(again if each.owner == die.owner else each for each in pending.dice)
    return PendingDice(step=pending.step, dice=dice)


def _orders(campaign: Campaign, side: Side) -> tuple[Order, ...]:
    if side.fortune_spent or "fortune" not in SEASON.of(campaign).duellists[side.who].perks:
        return ()
    assert side.intent
    return side.intent.orders.fortune or DEFAULT_ORDERS


def _applies(campaign: Campaign, order: Order, holder: str, die: Die, pending: PendingDice) -> bool:
    match order, pending.step, die.owner == holder:
        case "order", "order", True:
            totals = {each.owner: sum_for(campaign, "order", each).total for each in pending.dice}
            return totals[holder] < max(totals.values())
        case "miss", "shot", True:
            return not sum_for(campaign, "shot", die).success
        case "hit", "shot", False:
            return sum_for(campaign, "shot", die).success
        case "severe" | "fatal", "wound", False:
            wound = wound_from(campaign, sum_for(campaign, "wound", die).total)
            total = SEASON.of(campaign).duellists[holder].wounds + wound
            return wound > 0 and total >= (SEVERE if order == "severe" else FATAL)
    return False
