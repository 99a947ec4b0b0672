"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.duel.challenges import Accept, Challenge, Refuse
from campaign_ledger.domain.duel.declarations import Aim, Plan
from campaign_ledger.domain.duel.duellists import Adjust, Join, Lend, Retire
from campaign_ledger.domain.duel.endings import Abandon, Continue, NoShow, Stop
from campaign_ledger.domain.duel.exchange import Fire, Fortune

__all__ = [
    "Abandon",
    "Accept",
    "Adjust",
    "Aim",
    "Challenge",
    "Continue",
    "Fire",
    "Fortune",
    "Join",
    "Lend",
    "NoShow",
    "Plan",
    "Refuse",
    "Retire",
    "Stop",
]

MOVES = (
    *(Join, Lend, Retire, Adjust),
    *(Challenge, Accept, Refuse, NoShow, Aim, Plan, Fire, Fortune, Continue, Stop, Abandon),
)
