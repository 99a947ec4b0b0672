"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.three_by_three.attacks import Attack
from campaign_ledger.domain.three_by_three.fighters import Adjust, Arm, Check, Join
from campaign_ledger.domain.three_by_three.fights import Declare, End, Fight
from campaign_ledger.domain.three_by_three.rounds import Round

__all__ = ["Adjust", "Arm", "Attack", "Check", "Declare", "End", "Fight", "Join", "Round"]

MOVES = (Join, Arm, Check, Adjust, Attack, Fight, Declare, Round, End)
