"""A season that was begun on paper."""

from typing import Annotated, Literal

from campaign_ledger.domain.campaign.characters import Died, Retired, leave
from campaign_ledger.domain.duel import events, state
from campaign_ledger.domain.duel.rolls import FATAL
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused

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
        if self.status == "retired" and campaign.roster[self.who].status == "dead":
            campaign.require_active(self.who)
        if (self.wounds or 0) >= FATAL and "dead" not in (
            self.status,
            campaign.roster[self.who].status,
        ):
            raise Refused(
                self.kind,
                "Wounds of {fatal} or more kill. Give fewer, or say in "
                "{field[duel.carry-over.status]} that {name} is dead.",
                fatal=FATAL,
                name=name,
            )
        if self.lent and "medicine" not in duellist.perks:
            raise Refused(self.kind, "{name} lacks the perk medicine.", name=name)
