"""The turn order. There is one at a time, and a new one replaces it."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.dice.formulas import read_formula
from campaign_ledger.domain.dice.notation import require_repeatable
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.events import GM_ONLY
from campaign_ledger.domain.engine.fields import Text, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.house.events import OrderEnded, OrderSet, turn_after
from campaign_ledger.domain.house.state import HOUSE, Turns

_MOST_IN_AN_ORDER = 100


class SetOrder(Move):
    """With a roll, the highest goes first, and ties stay in the order named."""

    kind = "house.order"
    about = About(
        "Turn order",
        "Start taking turns, in the order given or in one that is rolled.",
        "Wren Osk Troll",
        'Wren Osk Troll --roll "d20+@agility"',
        rolls=True,
    )

    characters: Annotated[
        tuple[Who, ...],
        Field(min_length=1, max_length=_MOST_IN_AN_ORDER),
        Input("NAME...", "Characters", "Those who take turns."),
    ]
    roll: Annotated[
        Text | None,
        Input(
            "--roll EXPR", "Roll for it", "Dice or a macro that each rolls; the highest is first."
        ),
    ] = None
    hidden: Annotated[bool, Input("--hidden", "Hidden", "Only the GM sees the dice.")] = False

    def decide(self, decision: Decision) -> None:
        campaign, order = decision.campaign, self.characters
        for who in order:
            campaign.require_active(who)
            if order.count(who) > 1:
                raise Refused(self.kind, "{name} is named twice.", name=campaign.name(who))
        if self.roll is not None:
            formulas = {who: read_formula(campaign, who, self.roll) for who in order}
            for formula in formulas.values():
                require_repeatable(formula.expression, len(order))
            seen_by = GM_ONLY if self.hidden else None
            totals = {
                who: formula.roll(decision, Purpose("house.order", who), seen_by)
                for who, formula in formulas.items()
            }
            order = tuple(sorted(order, key=lambda who: -totals[who]))
        decision.record(OrderSet(order=order))


def _running(campaign: Campaign) -> Turns:
    turns = HOUSE.of(campaign).turns
    if turns is None:
        raise Refused("house.order", "Nobody is taking turns. Begin with {action[house.order]}.")
    return turns


class NextTurn(Move):
    kind = "house.next"
    about = About("Next turn", "End this turn, and begin the next.", "", "--by Wren", by="actor")

    by: Annotated[
        Who | None, Input("--by NAME", "Character", "Only if it is their turn.", actor=True)
    ] = None

    def decide(self, decision: Decision) -> None:
        turns = _running(decision.campaign)
        if self.by not in (None, turns.who):
            name = decision.campaign.name(turns.who)
            raise Refused(self.kind, "It is the turn of {name}.", name=name)
        decision.record(turn_after(decision.campaign, turns))


class EndOrder(Move):
    kind = "house.end"
    about = About("Stop taking turns", "End the turn order.")

    def decide(self, decision: Decision) -> None:
        _running(decision.campaign)
        decision.record(OrderEnded())
