"""Starting a fight, entering it, leaving it and ending it."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.campaign.fighting import Entering, Leaving
from campaign_ledger.domain.campaign.sides import Sides, everyone_in
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, listed
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.endings import (
    end_decided_fights,
    end_fight,
    end_round,
    is_over,
)
from campaign_ledger.domain.three_by_three.state import ARENA, OpenFight

AnyFighter = Annotated[Who, Input("NAME", "Fighter", "Anyone in the fight.", actor=True)]


def _free(draft: Draft) -> tuple[str, ...]:
    arena, roster = ARENA.of(draft.campaign), draft.campaign.roster
    return tuple(
        who for who in arena.fighters if roster[who].status == "active" and not arena.fight_of(who)
    )


class Fight(Move):
    """The order of the names is the order of the initiative dice, and settles a last tie."""

    kind = "3x3.fight"
    about = About(
        "Start a fight",
        "Start a fight of two or more.\n\nWith sides, it ends by itself when only one has anyone "
        "standing. Whoever is named on no side fights alone.",
        "Boris Ghoul",
        "--side Boris,Anna --side Ghoul",
    )

    fighters: Annotated[
        tuple[Who, ...],
        Input(
            "NAME...",
            "Fighters",
            "The fighters, in the order of their initiative dice.",
            choices=_free,
            tries=lambda draft: [_free(draft)[:2]],
        ),
    ] = ()
    sides: Annotated[
        tuple[Annotated[tuple[Who, ...], Field(min_length=1)], ...],
        Input("--side NAME,...", "Sides", "Once for each side.", each=lambda side: listed([side])),
    ] = ()

    def decide(self, decision: Decision) -> None:
        campaign, allied = decision.campaign, everyone_in(self.sides)
        everyone = tuple(dict.fromkeys((*self.fighters, *allied)))
        if len(everyone) < 2 or any(len(set(each)) < len(each) for each in (self.fighters, allied)):
            raise Refused("3x3.fight", "A fight takes two or more fighters, each named once.")
        for who in everyone:
            state.active_fighter(campaign, who)
            if ARENA.of(campaign).fight_of(who):
                raise Refused(
                    "3x3.fight",
                    "{name} is already in a fight. End that one with {action[3x3.end]} first.",
                    name=campaign.name(who),
                )
        sides: Sides | None = None
        if self.sides:
            sides = (*self.sides, *((who,) for who in everyone if who not in allied))
            if is_over(campaign, OpenFight(everyone, decision.number, named_sides=sides)):
                raise Refused("3x3.fight", "A fight takes two sides that have somebody standing.")
        decision.record(events.FightBegan(fighters=everyone, sides=sides))


class Enter(Entering):
    """From the next round that has yet to begin. The newcomer's initiative die is the last."""

    kind = "3x3.enter"
    about = About(
        "Enter the fight",
        "Join a running fight, from its next round.",
        "Anna --side-of Boris",
        "Wolf --fight-of Boris",
        by="request",
    )

    def decide(self, decision: Decision) -> None:
        state.standing_fighter(decision.campaign, self.who)
        decision.record(self.entrance(decision.campaign, events.Entered))


class Leave(Leaving):
    """What they have declared is dropped, and an attack on them is not made."""

    kind = "3x3.leave"
    about = About(
        "Leave the fight",
        "Take a fighter out of a fight, which goes on for the rest.",
        "Ghoul --fled",
        by="request",
    )

    def decide(self, decision: Decision) -> None:
        before = state.open_fight(decision.campaign, self.who)
        decision.record(self.departure(decision.campaign, events.Left))
        others = [who for who in before.fighters if who != self.who]
        if not others:
            decision.record(events.FightEnded(fighters=(), victors=()))
        elif before.turns == (self.who,):
            end_round(decision, state.open_fight(decision.campaign, others[0]))
        end_decided_fights(decision)


class End(Move):
    """At any time. What has been declared and not done is dropped."""

    kind = "3x3.end"
    about = About("End the fight", "End a fight.", "Boris")

    who: AnyFighter

    def decide(self, decision: Decision) -> None:
        end_fight(decision, state.open_fight(decision.campaign, self.who), decision.revision)
