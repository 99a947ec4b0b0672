"""The moves, in the order in which they are listed, and the parts that they are made of."""

from campaign_ledger.domain.magic.arms.attacks import Arm, Attack
from campaign_ledger.domain.magic.arms.harm import Harm
from campaign_ledger.domain.magic.casting.rounds import Backfire, Cast, Prepare, Round
from campaign_ledger.domain.magic.effects.clock import Rest, Wait, Wake
from campaign_ledger.domain.magic.effects.elementals import Command
from campaign_ledger.domain.magic.effects.upkeep import Batter, Concentrate, Cross, End, Exert
from campaign_ledger.domain.magic.sheets.adjustments import Adjust, Iron
from campaign_ledger.domain.magic.sheets.checks import Check
from campaign_ledger.domain.magic.sheets.growth import EndAdventure, Grow
from campaign_ledger.domain.magic.sheets.purses import Hand
from campaign_ledger.domain.magic.sheets.skills import Improve, SetSkill
from campaign_ledger.domain.magic.sheets.study import Amnesia, Learn, Memorize
from campaign_ledger.domain.magic.sheets.wizards import Describe, Join, KnownSpell
from campaign_ledger.domain.magic.world.choices import Share, Sphere

__all__ = [
    "Adjust",
    "Amnesia",
    "Arm",
    "Attack",
    "Backfire",
    "Batter",
    "Cast",
    "Check",
    "Command",
    "Concentrate",
    "Cross",
    "Describe",
    "End",
    "EndAdventure",
    "Exert",
    "Grow",
    "Hand",
    "Harm",
    "Improve",
    "Iron",
    "Join",
    "KnownSpell",
    "Learn",
    "Memorize",
    "Prepare",
    "Rest",
    "Round",
    "SetSkill",
    "Share",
    "Sphere",
    "Wait",
    "Wake",
]

MOVES = (
    Join,
    Describe,
    Adjust,
    Iron,
    Arm,
    Hand,
    Cast,
    Prepare,
    Round,
    Backfire,
    Wait,
    Rest,
    Check,
    Attack,
    Harm,
    Command,
    Exert,
    Concentrate,
    Wake,
    Cross,
    Batter,
    End,
    Memorize,
    Amnesia,
    Learn,
    SetSkill,
    Improve,
    EndAdventure,
    Grow,
)
