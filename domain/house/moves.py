"""The moves, in the order in which they are listed."""

from campaign_ledger.domain.house.conditions import SetCondition
from campaign_ledger.domain.house.counters import Add, Give, SetCounter, Take
from campaign_ledger.domain.house.scores import Award, Score
from campaign_ledger.domain.house.setup import DefineCounter, DefineMacro, Join
from campaign_ledger.domain.house.turns import EndOrder, NextTurn, SetOrder

__all__ = [
    "Add",
    "Award",
    "DefineCounter",
    "DefineMacro",
    "EndOrder",
    "Give",
    "Join",
    "NextTurn",
    "Score",
    "SetCondition",
    "SetCounter",
    "SetOrder",
    "Take",
]

MOVES = (
    Join,
    DefineCounter,
    SetCounter,
    Add,
    Take,
    Give,
    DefineMacro,
    SetCondition,
    SetOrder,
    NextTurn,
    EndOrder,
    Score,
    Award,
)
