"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.three_by_three.armoury import Arm, Disarm, Hand
from campaign_ledger.domain.three_by_three.attacks import Attack
from campaign_ledger.domain.three_by_three.checks import Check
from campaign_ledger.domain.three_by_three.declarations import Declare
from campaign_ledger.domain.three_by_three.fighters import Adjust, Join, Set
from campaign_ledger.domain.three_by_three.fights import End, Enter, Fight, Leave
from campaign_ledger.domain.three_by_three.hazards import Harm
from campaign_ledger.domain.three_by_three.rounds import Round

__all__ = [
    "Adjust",
    "Arm",
    "Attack",
    "Check",
    "Declare",
    "Disarm",
    "End",
    "Enter",
    "Fight",
    "Hand",
    "Harm",
    "Join",
    "Leave",
    "Round",
    "Set",
]

MOVES = (
    Join,
    Set,
    Arm,
    Disarm,
    Hand,
    Check,
    Adjust,
    Harm,
    Attack,
    Fight,
    Enter,
    Leave,
    Declare,
    Round,
    End,
)
