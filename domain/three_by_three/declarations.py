"""Declaring an action for a round."""

from typing import Annotated

from campaign_ledger.domain.campaign.sides import foes_in
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Number, Reason, Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.attacks import AttackOptions
from campaign_ledger.domain.three_by_three.state import ARENA, Action, OpenFight, Strike
from campaign_ledger.domain.three_by_three.vocabulary import SPECIALS


def _targets(draft: Draft) -> list[str]:
    """Foes first. Nothing forbids a blow at an ally."""
    fight = ARENA.of(draft.campaign).fight_of(draft.who)
    if fight is None:
        return []
    others = (who for who in fight.present if who != draft.who)
    standing = [who for who in others if state.has_hits(draft.campaign, who)]
    return sorted(standing, key=lambda who: who not in foes_in(fight.sides, draft.who))


class Declare(AttackOptions):
    """It replaces an earlier declaration as a whole, and is sealed until `Round` is recorded."""

    kind = "3x3.declare"
    about = About(
        "Declare",
        "Declare an action for the round. It stays secret until the round is played.\n\nWith no "
        "option, the fighter waits. A new declaration replaces the old one as a whole.",
        "Boris --attack Ghoul --with axe --move 3",
        'Ghoul --other "Bars the door"',
        "Boris --special defensive --dodge-mod 2",
        by="actor",
    )

    target: Annotated[
        Who | None, Own("--attack TARGET", "Attack", "Who is attacked.", choices=_targets)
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
            guard=self.dodge_mod if self._only_defends() else None,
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

    def _only_defends(self) -> bool:
        """A defensive style needs no attack. The dodge modifier is then the fighter's own."""
        return self.target is None and set(map(SPECIALS.find, self.specials)) == {"defensive"}

    def _strike(self, decision: Decision, fight: OpenFight) -> Strike | None:
        if self.target is None:
            flags = (self.burst, self.unaware, self.may_dodge, self.mod is not None)
            style = () if self._only_defends() else (self.specials, self.dodge_mod)
            if any((self.weapon, self.bullet_mod, self.damage_mod, *style, *flags)):
                raise Refused(
                    "3x3.declare",
                    "These options describe an attack. Add {field[3x3.declare.target]} and its "
                    "target.",
                )
            return None
        if self.target in fight.late:
            raise Refused(
                "3x3.declare",
                "{name} takes part only from the next round.",
                name=decision.campaign.name(self.target),
            )
        if self.target not in fight.fighters:
            raise Refused(
                "3x3.declare",
                "{name} is not in this fight. Choose from: {choices}.",
                name=decision.campaign.name(self.target),
                choices=[decision.campaign.name(who) for who in fight.fighters if who != self.who],
            )
        strike = self.strike_at(decision.campaign, self.target)
        if self.target not in foes_in(fight.sides, self.who):
            decision.warn(
                msg("{name} is on the same side.", name=decision.campaign.name(self.target))
            )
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
