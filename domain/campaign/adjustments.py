"""The GM's adjustments, which may be a gain or a loss."""

from campaign_ledger.domain.dice.amounts import amount_of
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.rolls import Purpose


def signed_amount(decision: Decision, amount: int | str, who: str, seen_by: Audience | None) -> int:
    """A minus before dice makes all that follows it a loss: -1d6+1 takes off 2 to 7."""
    if isinstance(amount, int):
        return amount
    typed = amount.strip()
    is_loss = typed.startswith(("-", "−", "–"))
    rolled = amount_of(decision, typed[is_loss:], Purpose("dice.amount", who), seen_by)
    return -rolled if is_loss else rolled
