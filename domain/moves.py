"""The moves that belong to no game, gathered for the Python API."""

from campaign_ledger.domain.beacon.moves import BeaconOff, BeaconOn
from campaign_ledger.domain.campaign.characters import Death
from campaign_ledger.domain.campaign.course import Finish, Note, Reveal, Rule
from campaign_ledger.domain.campaign.disputes import Dispute, Settle
from campaign_ledger.domain.campaign.editing import Edit
from campaign_ledger.domain.campaign.retirement import Retire
from campaign_ledger.domain.dice.moves import FreeRoll, Salt

__all__ = [
    "BeaconOff",
    "BeaconOn",
    "Death",
    "Dispute",
    "Edit",
    "Finish",
    "FreeRoll",
    "Note",
    "Retire",
    "Reveal",
    "Rule",
    "Salt",
    "Settle",
]


MOVES = (FreeRoll, Note, Edit, Death, Retire, Rule, Finish, Dispute, Settle, Reveal, Salt)
