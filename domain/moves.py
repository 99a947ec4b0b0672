"""The moves that belong to no game, gathered for the Python API."""

from campaign_ledger.domain.campaign import Finish, Note, Reveal, Rule
from campaign_ledger.domain.characters import Death, Edit
from campaign_ledger.domain.dice.moves import FreeRoll, Salt
from campaign_ledger.domain.disputes import Dispute, Settle

__all__ = [
    "Death",
    "Dispute",
    "Edit",
    "Finish",
    "FreeRoll",
    "Note",
    "Reveal",
    "Rule",
    "Salt",
    "Settle",
]
