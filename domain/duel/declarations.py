"""Declarations for one exchange, and plans for a whole duel. Both are sealed."""

from typing import Annotated

from campaign_ledger.domain.duel import aims, state
from campaign_ledger.domain.duel.events import Declared, OrdersGiven, StanceTaken
from campaign_ledger.domain.duel.rulings import PERK_SECRECY
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


def _orders(draft: Draft) -> tuple[str, ...]:
    holder = SEASON.of(draft.campaign).duellists.get(draft.who)
    return aims.ORDER_WORDS.ids if holder and "fortune" in holder.perks else ()


def _may_decide(campaign: Campaign, who: str) -> bool:
    duel = SEASON.of(campaign).next_duel(who)
    return duel is None or duel.challenger.who == who


SPARE = Own("--spare", "Spare", "Fire in the air if the opponent has fired.")
ORDERS = Own(
    "--fortune ORDER,...",
    "Fortune orders",
    "When to reroll: order, miss, hit, severe, fatal (the default); or never, or ask.",
    choices=_orders,
    terms="fortune-",
    read=aims.split_orders,
)

WORDS_GO_PUBLIC = msg(
    "The words of {field[duel.plan.said]} become public when the exchange is fired. "
    "{field[duel.plan.fortune]} and {field[duel.plan.then]} stay secret, so the words should not "
    "give them away."
)


class _Declaration(Move):
    who: Actor
    aim: Annotated[
        Label,
        Own(
            "AIM",
            "Aim",
            "body (the default), arm, leg, head, belly, chest or air.",
            choices=aims.AIMS,
            terms="at-",
            read=" ".join,
        ),
    ] = "body"
    delay: Annotated[
        Number,
        Own(
            "--delay N",
            "Delay",
            "0 to 3: taken off reaction, added to accuracy.",
            choices=aims.DELAYS,
        ),
    ] = 0
    spare: Annotated[bool, SPARE] = False
    fortune: Annotated[tuple[Label, ...], ORDERS] = ()

    def seen_by(self, campaign: Campaign) -> Audience:
        return (self.who,)

    def declare(self, decision: Decision, *, standing: bool, then: aims.Then | None = None) -> None:
        """The orders are sealed apart from the stance, since they would betray the perk."""
        orders = aims.read_orders(self.fortune)
        if orders and "fortune" not in state.duellist(decision.campaign, self.who).perks:
            raise Refused(
                "duel.fortune",
                "{name} lacks the perk fortune. Leave out {field[duel.aim.fortune]}.",
                name=decision.campaign.name(self.who),
            )
        if "ask" in orders and PERK_SECRECY.of(decision.campaign) == "secret":
            decision.warn(
                msg(
                    "The exchange will halt after each roll, so everyone will see that one of "
                    "the two has Fortune. Nothing public says which, until it is used."
                )
            )
        if self.said and (orders or then):
            decision.warn(WORDS_GO_PUBLIC)
        stance = StanceTaken(
            who=self.who,
            standing=standing,
            aim=aims.AIM_WORDS.read(self.aim),
            delay=aims.checked_delay(self.delay),
            spare=self.spare,
            said=self.said,
            source=self.source,
            when=self.when,
        )
        decision.record(Declared(who=self.who, standing=standing))
        decision.record(stance, (self.who,))
        decision.record(
            OrdersGiven(who=self.who, standing=standing, fortune=orders, then=then), (self.who,)
        )


class Aim(_Declaration):
    """For the next exchange of an open duel. It replaces an earlier one as a whole."""

    kind = "duel.aim"
    about = About(
        "Take aim",
        "Declare for the next exchange. It stays secret until that is fired.",
        'Lensky leg --delay 1 --said "I take my time"',
        by="actor",
    )

    def decide(self, decision: Decision) -> None:
        state.require_declaring(decision.campaign, state.open_duel(decision.campaign, self.who))
        self.declare(decision, standing=False)


class Plan(_Declaration):
    """For the duel that is first in the duellist's line, or else the next that is accepted."""

    kind = "duel.plan"
    about = About(
        "Plan the duel",
        "Declare for every exchange of the next duel.",
        "Lensky chest --then until-wounded",
        by="actor",
    )

    then: Annotated[
        Label | None,
        Own(
            "--then stop|continue|until-wounded",
            "After each exchange",
            "What a challenger decides after each exchange.",
            terms="then-",
            choices=lambda draft: (
                aims.THEN_WORDS.ids if _may_decide(draft.campaign, draft.who) else ()
            ),
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        state.require_noble(decision.campaign, self.who, "duel.plan")
        then = aims.THEN_WORDS.read(self.then) if self.then else None
        if then and not _may_decide(decision.campaign, self.who):
            raise Refused(
                "duel.plan",
                "{name} is the challenged in their next duel, and only the challenger "
                "continues or stops. Leave out {field[duel.plan.then]}.",
                name=decision.campaign.name(self.who),
            )
        self.declare(decision, standing=True, then=then)
