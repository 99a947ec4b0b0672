"""A rest. The source gives no rate of healing, so the GM says how much."""

import re
from typing import Annotated

from campaign_ledger.domain.dice.amounts import Amount, amount_of
from campaign_ledger.domain.dice.notation import read_expression
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.characters import Rested
from campaign_ledger.domain.exi.inputs import Characters, at_peace
from campaign_ledger.domain.exi.state import audience
from campaign_ledger.domain.exi.stats import health
from campaign_ledger.domain.exi.stats.profile import Profile, living

_ALL = set(map(name_key, ("full", "all", "всё", "полностью", "alt", "fuldt")))


class Rest(Move):
    """Fatigue is gone. Hunger, disease and climate stay, and no day passes."""

    kind = "exi.rest"
    about = About(
        "Rest",
        "Clear fatigue, and heal as much as the GM says.",
        "Ysolde Corvin --health 40",
        "Ysolde --health 25%",
        rolls=True,
        gms_word=True,
    )

    members: Annotated[
        Characters, Input("NAME...", "Who rests", "Nobody in a fight.", choices=at_peace)
    ]
    health: Annotated[
        Amount | None,
        Input(
            "--health AMOUNT", "Health", "For each: a number, dice, a share such as 25%, or full."
        ),
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return audience(campaign, *self.members) if self.health else None

    def decide(self, decision: Decision) -> None:
        resting = [living(decision.campaign, who) for who in dict.fromkeys(self.members)]
        if not resting:
            raise BadInput("Say who rests.")
        for me in resting:
            if me.fighting:
                raise Refused("exi.fight", "{name} is in a fight, and cannot rest.", name=me.name)
        decision.record(Rested(members=tuple(me.who for me in resting)))
        for me in resting:
            if me.figure.npc or me.figure.feeling.fatigue:
                health.set_discomforts(decision, me.who, fatigue=0)
            if self.health:
                health.change_health(
                    decision, me.who, _healing(decision, me, self.health), "rested"
                )
        conclude(decision, [me.who for me in resting if self.health])


def _healing(decision: Decision, me: Profile, amount: int | str) -> int:
    """A share is of full health, rounded down. Each rolls their own dice."""
    typed = str(amount).strip()
    if typed.startswith(("-", "−")):
        raise BadInput("A rest only heals. Take health away with {action[exi.adjust]}.")
    if name_key(typed) in _ALL:
        return me.figure.health.full
    if share := re.fullmatch(r"([0-9]{1,3}) *%", typed):
        return int(share[1]) * me.figure.health.full // 100
    try:
        read_expression(typed, needs_dice=False)
    except BadInput as error:
        raise BadInput(
            "Write the health to regain like 40, 2d6+10, 25% or full. {why}", why=error.message
        ) from None
    return amount_of(
        decision, amount, Purpose("dice.amount", me.who), audience(me.campaign, me.who)
    )
