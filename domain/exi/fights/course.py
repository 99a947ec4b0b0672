"""Beginning, entering, leaving and ending a fight, and passing a round."""

from typing import Annotated

from campaign_ledger.domain.campaign.fighting import Entering, Leaving
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.aftermath import Aftermath, conclude
from campaign_ledger.domain.exi.events.fights import Entered, FightBegan, Left, Passed
from campaign_ledger.domain.exi.inputs import Characters, at_peace
from campaign_ledger.domain.exi.rounds import fight_of, require_round
from campaign_ledger.domain.exi.rulings import SECOND_RULES
from campaign_ledger.domain.exi.state import can_fight
from campaign_ledger.domain.exi.stats.profile import conscious, living


class BeginFight(Move):
    """The aggressors begin. Each side's rounds come in the order given."""

    kind = "exi.fight"
    about = About("Begin a fight", "Begin a fight.", "--side Raider --side Ysolde,Corvin")

    aggressors: Annotated[
        Characters, Input("", "Aggressors", "They begin, in this order.", choices=at_peace)
    ]
    defenders: Annotated[
        Characters, Input("", "Defenders", "The other side, in its order.", choices=at_peace)
    ]

    def decide(self, decision: Decision) -> None:
        campaign, everyone = decision.campaign, self.aggressors + self.defenders
        for who in everyone:
            me = living(campaign, who)
            if everyone.count(who) > 1:
                raise Refused("exi.fight", "{name} is named twice.", name=me.name)
            if me.fighting:
                raise Refused(
                    "exi.fight",
                    "{name} is already in a fight. {action[exi.end]} ends it.",
                    name=me.name,
                )
            if decision.revision >= SECOND_RULES and who in self.aggressors:
                require_up(campaign, who, but="exi")
        sides = (self.aggressors, self.defenders)
        if not all(
            any(can_fight(campaign, who, decision.revision) for who in side) for side in sides
        ):
            raise Refused("exi.fight", "Each side needs somebody who is standing.")
        decision.record(FightBegan(sides=sides))
        conclude(decision)


class Enter(Entering):
    """A newcomer can be attacked at once, and has rounds from the next circle."""

    kind = "exi.enter"
    about = About(
        "Enter the fight",
        "Join a running fight, last in a side's order, from the next circle.",
        "Corvin --side-of Ysolde",
        "Wolf --against Ysolde,Raider",
        by="request",
    )

    def decide(self, decision: Decision) -> None:
        conscious(decision.campaign, self.who)
        decision.record(self.entrance(decision.campaign, Entered))


class Leave(Leaving):
    """The fight goes on, and so do everyone's effects."""

    kind = "exi.leave"
    about = About(
        "Leave the fight",
        "Flee, surrender or be carried off. The others fight on.",
        "Raider --fled",
        by="request",
    )

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        decision.record(self.departure(decision.campaign, Left))
        conclude(decision)


class EndFight(Move):
    """Either side can end a fight at any time."""

    kind = "exi.end"
    about = About("End the fight", "End the fight that a character is in.", "Ysolde", by="request")

    who: Actor

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        aftermath = Aftermath(decision)
        aftermath.end(fight_of(decision.campaign, self.who), self.who)
        aftermath.finish()


class Pass(Move):
    kind = "exi.pass"
    about = About("Pass", "Let one's round go by.", "Raider", by="actor")

    who: Actor

    def decide(self, decision: Decision) -> None:
        require_round(decision.campaign, self.who)
        decision.record(Passed(who=self.who))
        conclude(decision, spent=self.who)
