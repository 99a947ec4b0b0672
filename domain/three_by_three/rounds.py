"""A round: initiative, movements, actions, summary."""

from collections.abc import Iterable
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three import fight_events as events
from campaign_ledger.domain.three_by_three import state
from campaign_ledger.domain.three_by_three.attacks import misfit, resolve
from campaign_ledger.domain.three_by_three.endings import end_decided_fights, end_round, is_over
from campaign_ledger.domain.three_by_three.fights import AnyFighter
from campaign_ledger.domain.three_by_three.initiative import roll_initiative
from campaign_ledger.domain.three_by_three.state import Declaration, OpenFight


class Round(Move):
    """Play the round of the fight that `who` is in, or go on from where it halted.

    With `step`, halt before the next action.
    """

    kind = "3x3.round"
    about = About(
        "Play the round",
        "Play the round that everyone has declared for, or go on from a halt.\n\nFaces go: each "
        "initiative, in the order in which the fighters were named; then each attack with all its "
        "dice, in the order of action.",
        "Boris",
        "Boris --step --dice 4,2",
        rolls=True,
    )

    who: AnyFighter
    step: Annotated[bool, Input("--step", "Step by step", "Halt before the next action.")] = False

    def decide(self, decision: Decision) -> None:
        fight = state.open_fight(decision.campaign, self.who)
        _require_ready(decision.campaign, fight, decision.revision)
        turns = _resume(decision, fight) if fight.turns else _begin(decision, fight)
        for index, who in enumerate(turns):
            stands = state.stands(decision.campaign, who, decision.revision)
            if self.step and stands and not is_over(decision.campaign, fight):
                decision.record(events.Halted(who=who, later=turns[index + 1 :]))
                return
            _take_turn(decision, fight, who)
        end_round(decision, fight)
        end_decided_fights(decision)


def _require_ready(campaign: Campaign, fight: OpenFight, revision: int) -> None:
    """Every refusal comes before the first die, so that none can tell of a roll."""
    standing = state.standing_in(campaign, fight, revision)
    if not fight.turns:
        if not standing:
            raise Refused(
                "3x3.round", "Nobody in this fight can act. End it with {action[3x3.end]}."
            )
        if silent := [who for who in standing if who not in fight.declarations]:
            raise Refused(
                "3x3.declarations",
                "Everyone declares anew for each round. Record {action[3x3.declare]} for {names}.",
                names=[campaign.name(who) for who in silent],
            )
    for who in fight.turns or standing:
        strike = fight.declarations[who].action.strike
        if strike and who in standing and (why := misfit(campaign, who, strike)):
            raise Refused(
                "3x3.declarations",
                "{name} must declare again, since the weapon has changed. {why}",
                name=campaign.name(who),
                why=why,
            )


def _begin(decision: Decision, fight: OpenFight) -> tuple[str, ...]:
    """Initiative, and then all the movements that do not follow an action."""
    revealed = _reveal(decision, fight.declarations.values())
    decision.record(events.RoundBegan(number=fight.round, declarations=revealed))
    order = roll_initiative(decision, fight)
    decision.record(events.OrderSet(order=order))
    for who in order:
        action = fight.declarations[who].action
        if action.metres and not action.then_move:
            decision.record(events.Moved(who=who, metres=action.metres))
    return order


def _resume(decision: Decision, fight: OpenFight) -> tuple[str, ...]:
    """Take the turn before which the round halted. Initiative stays as it was rolled."""
    changed = (each for each in fight.declarations.values() if not each.in_play)
    revealed = _reveal(decision, changed)
    decision.record(events.RoundResumed(number=fight.round, declarations=revealed))
    _take_turn(decision, fight, fight.turns[0])
    return fight.turns[1:]


def _reveal(decision: Decision, declarations: Iterable[Declaration]) -> tuple[int, ...]:
    moves = tuple(sorted(each.move for each in declarations))
    for move in moves:
        decision.reveal(move)
    return moves


def _take_turn(decision: Decision, fight: OpenFight, who: str) -> None:
    """Someone who is down does not act, and an attack on one who is down or gone is not made."""
    if not state.stands(decision.campaign, who, decision.revision):
        decision.record(events.TurnLost(who=who))
        return
    declaration = fight.declarations[who]
    action = declaration.action
    targets = (each for each in fight.present if state.has_hits(decision.campaign, each))
    if action.strike and action.strike.target in targets:
        resolve(decision, who, action.strike, declaration.move)
    elif action.strike:
        decision.record(events.AttackDropped(who=who, target=action.strike.target))
    if action.guard is not None:
        decision.record(events.Guarded(who=who))
    if action.other:
        decision.record(events.Acted(who=who, text=action.other))
    if action.metres and action.then_move:
        decision.record(events.Moved(who=who, metres=action.metres))
    elif not action.strike and not action.other and action.guard is None:
        decision.record(events.Waited(who=who))
