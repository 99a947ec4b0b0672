"""Armour wearing out."""

from typing import Annotated

from campaign_ledger.domain.dice.amounts import PositiveAmount, amount_of
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.events import sheets as events
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.sheets.words import PIECE_WORDS
from campaign_ledger.domain.exi.stats.profile import living
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove, edit_sheet
from campaign_ledger.domain.messages import msg


def _armour(draft: Draft) -> list[str]:
    return names(each for each in actor(draft).sheet.armour if each.points)


class Wear(PersonalMove):
    """Armour wears out only as the GM says, and never below 0 points."""

    kind = "exi.wear"
    about = About(
        "Wear out armour",
        "Take points off a piece of armour for good.",
        "Ysolde torso 5",
        "Ysolde torso 1d6",
        rolls=True,
        gms_word=True,
    )

    piece: Annotated[
        Label,
        Input("PIECE", "Armour", "Its name, or where it is worn, such as torso.", choices=_armour),
    ]
    points: Annotated[
        PositiveAmount, Input("N", "Points", "How many it loses: a number or dice.", tries=[1])
    ]

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        armour, place = me.sheet.armour, PIECE_WORDS.find(self.piece)
        worn = (each for each in armour if each.piece == place and not each.stowed)
        missing = msg("{name} has no armour “{typed}”.", name=me.name, typed=self.piece)
        piece = (
            named(self.piece, armour)
            or next(worn, None)
            or pick(self.piece, armour, "exi.gear", missing)
        )
        if not piece.points:
            raise Refused("exi.gear", "“{what}” has no points left.", what=piece.name)
        purpose, seen_by = Purpose("dice.amount", self.who), self.seen_by(decision.campaign)
        lost = min(amount_of(decision, self.points, purpose, seen_by), piece.points)
        edit = events.ArmourWorn(
            who=self.who, thing=piece.name, change=-lost, total=piece.points - lost
        )
        edit_sheet(decision, self.who, [edit])
