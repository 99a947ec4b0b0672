"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.duel.adjustments import Adjust, CarryOver
from campaign_ledger.domain.duel.challenges import Accept, Challenge, Refuse, Withdraw
from campaign_ledger.domain.duel.declarations import Aim, Plan
from campaign_ledger.domain.duel.duellists import Join, Lend, Retire
from campaign_ledger.domain.duel.endings import Abandon, Continue, Forfeit, NoShow, Stop
from campaign_ledger.domain.duel.exchange import Fire
from campaign_ledger.domain.duel.fortune_calls import Fortune

__all__ = [
    "Abandon",
    "Accept",
    "Adjust",
    "Aim",
    "CarryOver",
    "Challenge",
    "Continue",
    "Fire",
    "Forfeit",
    "Fortune",
    "Join",
    "Lend",
    "NoShow",
    "Plan",
    "Refuse",
    "Retire",
    "Stop",
    "Withdraw",
]

MOVES = (
    *(Join, Lend, Retire, Adjust, CarryOver),
    *(Challenge, Withdraw, Accept, Refuse, NoShow),
    *(Aim, Plan, Fire, Fortune, Continue, Stop, Forfeit, Abandon),
)
