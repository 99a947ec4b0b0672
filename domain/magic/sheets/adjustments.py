"""The GM's word on a creature's points, and on whether a wizard touches iron."""

from typing import Annotated

from campaign_ledger.domain.campaign.characters import require_free_to_die
from campaign_ledger.domain.dice.amounts import Amount, signed_amount
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, StatedReason
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.magic.effects.damage import settle_body, settle_power
from campaign_ledger.domain.magic.world import sheet_events, sheet_values
from campaign_ledger.domain.magic.world.state import active_creature
from campaign_ledger.domain.messages import msg


class Adjust(sheet_values.SheetMove):
    kind = "magic.adjust"
    about = About(
        "Adjust points",
        "Add to a sheet's points by the GM's word. A number may be negative.",
        'Zot --silver 2000 --reason "The reward"',
        'Zot --body 1d4 --reason "First aid"',
        rolls=True,
        gms_word=True,
    )

    power: Annotated[
        Amount, Input("--power N", "Power points", "Added to them. Dice stop at the full amount.")
    ] = 0
    body: Annotated[
        Amount, Input("--body N", "Body points", "Added to them. Dice stop at the full amount.")
    ] = 0
    silver: Annotated[Number, Input("--silver N", "Silver", "Added to the silver.", tries=True)] = 0
    psy: Annotated[Number, Input("--psy N", "PSY", "Added to PSY.")] = 0
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        before = active_creature(decision.campaign, self.who)
        given = {"psy": self.psy, "power": self.power, "body": self.body, "silver": self.silver}
        # Every refusal comes before the dice, which count as 0 until they are rolled.
        amounts = {value: n if isinstance(n, int) else 0 for value, n in given.items()}
        if not any(given.values()):
            raise BadInput(
                "Say what to add: {field[magic.adjust.power]}, {field[magic.adjust.body]}, "
                "{field[magic.adjust.silver]} or {field[magic.adjust.psy]}."
            )
        total = {value: before.value(value) + amount for value, amount in amounts.items()}
        if total["silver"] < 0 or total["psy"] < 1:
            raise Refused(
                "magic.adjust",
                "Silver is {silver} and cannot go below 0; PSY is {psy} and cannot go below 1.",
                silver=before.value("silver"),
                psy=before.value("psy"),
            )
        may_drain = isinstance(self.power, str) and self.power.strip()[:1] in "-−–"
        if (total["power"] <= 0 or may_drain) and before.spells:
            require_free_to_die(decision.campaign, self.who)
        if (amounts["power"] > 0 and total["power"] > total["psy"]) or (
            amounts["body"] > 0 and total["body"] > before.traits.full_body
        ):
            name = decision.campaign.name(self.who)
            decision.warn(msg("{name} now has more than the full amount.", name=name))
        for value, dice in given.items():
            if isinstance(dice, str):
                full = total["psy"] if value == "power" else before.traits.full_body
                rolled = signed_amount(decision, dice, self.who, self.seen_by(decision.campaign))
                amounts[value] = min(rolled, max(full - total[value], 0))
        for value, amount in amounts.items():
            sheet_values.change(decision, self.who, value, amount, "adjusted", self.reason)
        settle_body(decision, self.who)
        settle_power(decision, self.who)


class Iron(Move):
    """The GM says whether a wizard touches iron. While they do, they cannot cast."""

    kind = "magic.iron"
    about = About(
        "Iron",
        "Say whether a wizard touches iron, which stops all casting.",
        "Zot on",
        gms_word=True,
    )

    who: Actor
    touching: Annotated[bool, Input("on|off", "Touching iron", "Touching it, or no longer.")]

    def decide(self, decision: Decision) -> None:
        active_creature(decision.campaign, self.who)
        decision.record(sheet_events.IronTouched(who=self.who, touching=self.touching))
