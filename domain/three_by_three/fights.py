"""Starting and ending a fight, and declaring for its next round."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Number, Reason, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.attacks import AttackOptions
from campaign_ledger.domain.three_by_three.state import ARENA, Action, OpenFight, Strike

AnyFighter = Annotated[Who, Input("NAME", "Fighter", "Anyone in the fight.", actor=True)]


def _free(draft: Draft) -> tuple[str, ...]:
    arena, roster = ARENA.of(draft.campaign), draft.campaign.roster
    return tuple(
        who for who in arena.fighters if roster[who].status == "active" and not arena.fight_of(who)
    )


def _foes(draft: Draft) -> list[str]:
    fight = ARENA.of(draft.campaign).fight_of(draft.who)
    return (
        [who for who in state.standing_in(draft.campaign, fight) if who != draft.who]
        if fight
        else []
    )


class Fight(Move):
    """The order of the names is the order of the initiative dice, and settles a last tie."""

    kind = "3x3.fight"
    about = About("Start a fight", "Start a fight of two or more.", "Boris Ghoul")

    fighters: Annotated[
        tuple[Who, ...],
        Input(
            "NAME...",
            "Fighters",
            "The fighters, in the order of their initiative dice.",
            choices=_free,
            tries=lambda draft: [_free(draft)[:2]],
        ),
    ]

    def decide(self, decision: Decision) -> None:
        if len(set(self.fighters)) < max(len(self.fighters), 2):
            raise Refused("3x3.fight", "A fight takes two or more fighters, each named once.")
        for who in self.fighters:
            state.active_fighter(decision.campaign, who)
            if ARENA.of(decision.campaign).fight_of(who):
                raise Refused(
                    "3x3.fight",
                    "{name} is already in a fight. End that one with {action[3x3.end]} first.",
                    name=decision.campaign.name(who),
                )
        decision.record(events.FightBegan(fighters=self.fighters))


class End(Move):
    """At any time. What has been declared and not done is dropped."""

    kind = "3x3.end"
    about = About("End the fight", "End a fight.", "Boris")

    who: AnyFighter

    def decide(self, decision: Decision) -> None:
        fight = state.open_fight(decision.campaign, self.who)
        decision.record(events.FightEnded(fighters=fight.fighters))


class Declare(AttackOptions):
    """It replaces an earlier declaration as a whole, and is sealed until `Round` is recorded."""

    kind = "3x3.declare"
    about = About(
        "Declare",
        "Declare an action for the round. It stays secret until the round is played.\n\nWith no "
        "option, the fighter waits. A new declaration replaces the old one as a whole.",
        "Boris --attack Ghoul --with axe --move 3",
        'Ghoul --other "Bars the door"',
        by="actor",
    )

    target: Annotated[
        Who | None, Own("--attack TARGET", "Attack", "Who is attacked.", choices=_foes)
    ] = None
    metres: Annotated[
        Number | None, Own("--move METRES", "Metres moved", "How far the fighter moves.")
    ] = None
    then_move: Annotated[
        bool, Own("--then-move", "Move afterwards", "Act first, and move afterwards.")
    ] = False
    other: Annotated[
        Reason | None, Own("--other TEXT", "Other action", "Any other action, in words.")
    ] = None

    def seen_by(self, campaign: Campaign) -> Audience:
        return (self.who,)

    def decide(self, decision: Decision) -> None:
        fight = state.open_fight(decision.campaign, self.who)
        state.standing_fighter(decision.campaign, self.who)
        if fight.turns and self.who not in fight.turns:
            raise Refused(
                "3x3.declare",
                "{name} has no turn left in this round. Finish it with {action[3x3.round]}, "
                "and then declare for the next.",
                name=decision.campaign.name(self.who),
            )
        action = Action(
            strike=self._strike(decision, fight),
            metres=self._metres(),
            then_move=self.then_move,
            other=self.other,
        )
        if fight.turns and action.metres and not action.then_move:
            decision.warn(
                msg(
                    "This round's movements are over, so {field[3x3.declare.metres]} moves "
                    "nobody. With {field[3x3.declare.then_move]}, the movement follows the action."
                )
            )
        decision.record(events.Declared(who=self.who))
        decision.record(events.ActionChosen(who=self.who, action=action), (self.who,))

    def _strike(self, decision: Decision, fight: OpenFight) -> Strike | None:
        if self.target is None:
            flags = (self.burst, self.unaware, self.may_dodge, self.mod is not None)
            if any((self.weapon, self.specials, self.dodge_mod, self.bullet_mod, *flags)):
                raise Refused(
                    "3x3.declare",
                    "These options describe an attack. Add {field[3x3.declare.target]} and its "
                    "target.",
                )
            return None
        if self.target not in fight.fighters:
            raise Refused(
                "3x3.declare",
                "{name} is not in this fight. Choose from: {choices}.",
                name=decision.campaign.name(self.target),
                choices=[decision.campaign.name(who) for who in fight.fighters if who != self.who],
            )
        strike = self.strike_at(decision.campaign, self.target)
        self.warn_of_idle_options(decision, strike)
        return strike

    def _metres(self) -> int:
        if self.metres is None and self.then_move:
            raise Refused(
                "3x3.declare",
                "{field[3x3.declare.then_move]} needs a distance. Add {field[3x3.declare.metres]}.",
            )
        if self.metres and self.metres < 0:
            raise Refused("3x3.declare", "A movement is 0 metres or more.")
        return self.metres or 0
