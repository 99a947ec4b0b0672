"""Values that the GM gives: those of a season begun on paper, and later adjustments."""

from typing import Annotated, Literal

from campaign_ledger.domain.campaign.characters import Died, Retired, leave
from campaign_ledger.domain.dice.amounts import Amount, signed_amount
from campaign_ledger.domain.duel import events, state
from campaign_ledger.domain.duel.rolls import FATAL
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, StatedReason
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg

_VALUES = (events.HonorChanged, events.ViceChanged, events.WoundsChanged, events.PointsChanged)


class CarryOver(Move):
    """It sets values as they stand, with what perks gave at the start, before any challenge."""

    kind = "duel.carry-over"
    about = About(
        "Carry over",
        "Set a duellist's values as they stand in a season begun on paper, before their first "
        "challenge here.",
        "Onegin --honor 4 --vice 1 --points 14 --victories 2",
        "Lensky --points 6 --status dead",
        gms_word=True,
    )

    who: Actor
    honor: Annotated[
        Number | None, Input("--honor N", "Honor", "As it stands, with what a perk gave.")
    ] = None
    vice: Annotated[
        Number | None, Input("--vice N", "Vice", "As it stands, with what a perk gave.")
    ] = None
    wounds: Annotated[
        Number | None, Input("--wounds N", "Wounds", "Those that have not healed.")
    ] = None
    points: Annotated[
        Number | None, Input("--points N", "Points", "All that were scored so far.", tries=True)
    ] = None
    victories: Annotated[
        Number | None, Input("--victories N", "Victories", "How many duels were won.")
    ] = None
    lent: Annotated[
        bool, Input("--lent", "Has lent medicine", "The one loan of medicine is used up.")
    ] = False
    status: Annotated[
        Literal["retired", "dead"] | None,
        Input("--status retired|dead", "Out of the game", "For one who has left the game."),
    ] = None

    def decide(self, decision: Decision) -> None:
        self._check(decision.campaign)
        before = state.duellist(decision.campaign, self.who)
        victories = before.victories if self.victories is None else self.victories
        decision.record(
            events.CarriedOver(who=self.who, victories=victories, lent=self.lent or before.has_lent)
        )
        for changed in _VALUES:
            if (total := getattr(self, changed.value)) is not None:
                change = total - getattr(before, changed.value)
                changed.add(decision, self.who, change, "carried-over")
        if self.status not in (None, decision.campaign.roster[self.who].status):
            died = Died(who=self.who, cause="duel.died-earlier")
            leave(decision, died if self.status == "dead" else Retired(who=self.who))

    def _check(self, campaign: Campaign) -> None:
        duellist, name = state.duellist(campaign, self.who), campaign.name(self.who)
        given = (self.honor, self.vice, self.wounds, self.points, self.victories, self.status)
        if all(each is None for each in given) and not self.lent:
            raise BadInput(
                "Say what to carry over, such as {field[duel.carry-over.honor]} or "
                "{field[duel.carry-over.points]}."
            )
        if duellist.has_played:
            raise Refused(
                self.kind,
                "{name} has already had a challenge here, so nothing more is carried over. "
                "Use {action[duel.adjust]}.",
                name=name,
            )
        if min(self.vice or 0, self.wounds or 0, self.victories or 0) < 0:
            raise Refused(self.kind, "Vice, wounds and victories cannot be below 0.")
        is_dead = campaign.roster[self.who].status == "dead"
        if self.status == "retired" and is_dead:
            campaign.require_active(self.who)
        if (self.wounds or 0) >= FATAL and not (is_dead or self.status == "dead"):
            raise Refused(
                self.kind,
                "Wounds of {fatal} or more kill. Give fewer, or say in "
                "{field[duel.carry-over.status]} that {name} is dead.",
                fatal=FATAL,
                name=name,
            )
        if self.lent and "medicine" not in duellist.perks:
            raise Refused(self.kind, "{name} lacks the perk medicine.", name=name)


class Adjust(Move):
    kind = "duel.adjust"
    about = About(
        "Adjust",
        "Add to a duellist's values by the GM's word. A number may be negative.",
        'Onegin --honor -1 --reason "Came an hour late"',
        rolls=True,
        gms_word=True,
    )

    who: Actor
    honor: Annotated[Number, Input("--honor N", "Honor", "Added to Honor.")] = 0
    vice: Annotated[Number, Input("--vice N", "Vice", "Added to Vice.")] = 0
    wounds: Annotated[
        Amount,
        Input(
            "--wounds N", "Wounds", "Added to the wounds: a number or dice, with a minus to heal."
        ),
    ] = 0
    points: Annotated[Number, Input("--points N", "Points", "Added to the points.", tries=True)] = 0
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        before = state.duellist(decision.campaign, self.who)
        if not (self.honor or self.vice or self.wounds or self.points):
            raise BadInput(
                "Say what to add: {field[duel.adjust.honor]}, {field[duel.adjust.vice]}, "
                "{field[duel.adjust.wounds]} or {field[duel.adjust.points]}."
            )
        duel = SEASON.of(decision.campaign).next_duel(self.who)
        state.require_not_halted(decision.campaign, duel)
        if before.vice + self.vice < 0:
            raise Refused("duel.adjust", "Vice is {vice}, and cannot go below 0.", vice=before.vice)
        wounds = self._change_of_wounds(decision, before.wounds)
        events.HonorChanged.add(decision, self.who, self.honor, "adjusted", note=self.reason)
        events.ViceChanged.add(decision, self.who, self.vice, "adjusted", note=self.reason)
        events.WoundsChanged.add(decision, self.who, wounds, "adjusted", note=self.reason)
        events.PointsChanged.add(decision, self.who, self.points, "adjusted", note=self.reason)

    def _change_of_wounds(self, decision: Decision, before: int) -> int:
        """They are left from 0 to 8, also on the dead, whom no adjustment brings back."""
        name, most = decision.campaign.name(self.who), FATAL - 1
        is_dead = decision.campaign.roster[self.who].status == "dead"
        change = signed_amount(decision, self.wounds, self.who, None)
        after = min(max(before + change, 0), most)
        if isinstance(self.wounds, str):
            # A refusal would show dice that are not in the ledger, so they stop at the bounds.
            if after != before + change:
                decision.warn(
                    msg(
                        "Rolled wounds stay from 0 to {most}, so they are {wounds}, not {sum}.",
                        most=most,
                        wounds=after,
                        sum=before + change,
                    )
                )
            change = after - before
        elif change and after != before + change:
            advice = msg("For a death, use {action[character.death]}.")
            raise Refused(
                "duel.adjust",
                "Wounds are {wounds}, and an adjustment must leave them from 0 to {most}. {advice}",
                wounds=before,
                most=most,
                advice=_stays_dead(name) if is_dead else advice,
            )
        if is_dead and self.wounds:
            decision.warn(_stays_dead(name))
        return change


def _stays_dead(name: str) -> Message:
    return msg(
        "{name} is dead, whatever the wounds. Only a correction, such as {action[undo]}, takes a "
        "death back.",
        name=name,
    )
