"""The magic of Drager og Dæmoner (1988): its moves, and the parts that they are made of."""

from campaign_ledger.domain.magic.blows import Harm
from campaign_ledger.domain.magic.casting import Backfire, Cast, Prepare, Round
from campaign_ledger.domain.magic.choices import Share, Sphere
from campaign_ledger.domain.magic.clock import Rest, Wait, Wake
from campaign_ledger.domain.magic.elementals import Command
from campaign_ledger.domain.magic.game import MagicGame
from campaign_ledger.domain.magic.growth import EndAdventure, Grow
from campaign_ledger.domain.magic.skills import Improve, SetSkill
from campaign_ledger.domain.magic.study import Amnesia, Learn, Memorize
from campaign_ledger.domain.magic.upkeep import Batter, Concentrate, Cross, End, Exert
from campaign_ledger.domain.magic.wizards import Adjust, Describe, Iron, Join, KnownSpell

__all__ = [
    "Adjust",
    "Amnesia",
    "Backfire",
    "Batter",
    "Cast",
    "Command",
    "Concentrate",
    "Cross",
    "Describe",
    "End",
    "EndAdventure",
    "Exert",
    "Grow",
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
    Cast,
    Prepare,
    Round,
    Backfire,
    Wait,
    Rest,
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
GAME = MagicGame()
