"""Declarations for one exchange, and plans for a whole duel. Both are sealed."""

from campaign_ledger.domain.duel.aims import AIM_WORDS, THEN_WORDS, Then, checked_delay, read_orders
from campaign_ledger.domain.duel.events import Declared, OrdersGiven, StanceTaken
from campaign_ledger.domain.duel.stages import require_declaring
from campaign_ledger.domain.duel.state import SEASON, active_duellist, duellist, open_duel
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


class _Declaration(Move):
    who: Who
    aim: Label = "body"
    delay: Number = 0
    spare: bool = False
    fortune: tuple[Label, ...] = ()

    def seen_by(self, campaign: Campaign) -> Audience:
        return (self.who,)

    def declare(self, decision: Decision, *, standing: bool, then: Then | None = None) -> None:
        """The orders are sealed apart from the stance, since they would betray the perk."""
        orders = read_orders(self.fortune)
        if orders and "fortune" not in duellist(decision.campaign, self.who).perks:
            raise Refused(
                "duel.fortune",
                msg(
                    "{name} lacks the perk fortune. Leave out --fortune.",
                    name=decision.campaign.name(self.who),
                ),
            )
        if self.said and (orders or then):
            decision.warn(
                msg(
                    "The words of --said become public when the exchange is fired. --fortune and "
                    "--then stay secret, so the words should not give them away."
                )
            )
        stance = StanceTaken(
            who=self.who,
            standing=standing,
            aim=AIM_WORDS.read(self.aim),
            delay=checked_delay(self.delay),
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

    def decide(self, decision: Decision) -> None:
        require_declaring(decision.campaign, open_duel(decision.campaign, self.who))
        self.declare(decision, standing=False)


class Plan(_Declaration):
    """For the duel that is first in the duellist's line, or else the next that is accepted."""

    kind = "duel.plan"
    then: Label | None = None

    def decide(self, decision: Decision) -> None:
        name = decision.campaign.name(self.who)
        if active_duellist(decision.campaign, self.who).commoner:
            text = msg("{name} is a commoner, and only nobles duel.", name=name)
            raise Refused("duel.plan", text)
        then = THEN_WORDS.read(self.then) if self.then else None
        duel = SEASON.of(decision.campaign).next_duel(self.who)
        if then and duel and duel.challenger.who != self.who:
            raise Refused(
                "duel.plan",
                msg(
                    "{name} is the challenged in their next duel, and only the challenger "
                    "continues or stops. Leave out --then.",
                    name=name,
                ),
            )
        self.declare(decision, standing=True, then=then)
