"""Joining, lending medicine, retiring, and the GM's adjustments."""

from typing import Annotated

from campaign_ledger.domain.campaign.characters import Joining, Retired, id_for, leave, newcomer
from campaign_ledger.domain.duel.endings import change_points, change_wounds
from campaign_ledger.domain.duel.events import Joined, MedicineLent, PerksChosen
from campaign_ledger.domain.duel.halts import require_not_halted
from campaign_ledger.domain.duel.honor import change_honor, change_vice
from campaign_ledger.domain.duel.modifiers import FATAL
from campaign_ledger.domain.duel.perks import PERK_CHOICES, PERK_POINTS, PERKS, read_perks
from campaign_ledger.domain.duel.rulings import PERK_SECRECY
from campaign_ledger.domain.duel.state import (
    SEASON,
    active_duellist,
    active_others,
    duellist,
    require_no_begun_duel,
)
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, StatedReason
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg


class Join(Joining):
    kind = "duel.join"
    about = About(
        "New duellist",
        "Put a duellist on the roster, with 3 points of perks.",
        '"Eugene Onegin" --perk accuracy:2 --perk cold-blood --player quill',
        by="request",
    )

    name: Annotated[str, Input("NAME", "Name", "The character's whole name.", own=True)]
    perks: Annotated[
        tuple[Label, ...],
        Input(
            "--perk PERK",
            "Perks",
            "Once for each: quickness, accuracy, endurance (these three also as :2), "
            "angel-of-death, medicine, spotless-honor, mark-of-vice, fortune, hot-temper, "
            "socialite, observant, sarcasm, iron-will, cold-blood.",
            own=True,
            choices=PERK_CHOICES,
        ),
    ] = ()
    commoner: Annotated[
        bool, Input("--commoner", "Commoner", "On the roster, but never in a duel.", own=True)
    ] = False

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return None if PERK_SECRECY.of(campaign) == "open" else (id_for(campaign, self.name),)

    def decide(self, decision: Decision) -> None:
        who = newcomer(
            decision.campaign, self.name, SEASON.of(decision.campaign).duellists, self.kind
        )
        seen_by = self.seen_by(decision.campaign)
        perks = read_perks(self.perks)
        self.enrol(decision, self.name)
        decision.record(Joined(who=who, commoner=self.commoner))
        decision.record(PerksChosen(who=who, perks=perks), seen_by)
        change_honor(decision, who, sum(PERKS[key].honor for key in perks), "start")
        change_vice(decision, who, sum(PERKS[key].vice for key in perks), "start")
        if sum(perks.values()) < PERK_POINTS and not self.commoner:
            decision.warn(
                msg(
                    "{name} spends {spent} of {points} perk points. They are spent only once.",
                    name=decision.campaign.name(who),
                    spent=sum(perks.values()),
                    points=PERK_POINTS,
                )
            )


def _wounded(draft: Draft) -> list[str]:
    return [who for who, each in active_others(draft.campaign, draft.who).items() if each.wounds]


class Lend(Move):
    """Once in the campaign, a holder of medicine heals another duellist fully."""

    kind = "duel.lend"
    about = About(
        "Lend medicine",
        "Heal another duellist fully with medicine, once in the campaign.",
        "Tatiana Lensky",
        by="actor",
    )

    who: Actor
    patient: Annotated[
        Who, Input("PATIENT", "Patient", "Who is healed.", own=True, choices=_wounded)
    ]

    def decide(self, decision: Decision) -> None:
        for who in (self.who, self.patient):
            active_duellist(decision.campaign, who)
            require_no_begun_duel(decision.campaign, who)
        if obstacle := self._obstacle(decision.campaign):
            raise Refused("duel.lend", obstacle)
        decision.record(MedicineLent(who=self.who, patient=self.patient))
        change_wounds(
            decision, self.patient, -duellist(decision.campaign, self.patient).wounds, "treated"
        )

    def _obstacle(self, campaign: Campaign) -> Message | None:
        doctor, name = duellist(campaign, self.who), campaign.name(self.who)
        if self.who == self.patient:
            return msg("Medicine is lent to another duellist.")
        if doctor.has_lent:
            return msg("{name} has already lent medicine, which is allowed once.", name=name)
        if not duellist(campaign, self.patient).wounds:
            return msg("{name} has no wounds to heal.", name=campaign.name(self.patient))
        if "medicine" not in doctor.perks:
            return msg("{name} lacks the perk medicine.", name=name)
        return None


class Retire(Move):
    """At any time outside a begun duel. The duellist keeps their points."""

    kind = "duel.retire"
    about = About("Retire", "Leave the game, keeping the points.", "Onegin", by="actor")

    who: Actor

    def decide(self, decision: Decision) -> None:
        active_duellist(decision.campaign, self.who)
        require_no_begun_duel(decision.campaign, self.who)
        leave(decision, Retired(who=self.who))


class Adjust(Move):
    kind = "duel.adjust"
    about = About(
        "Adjust",
        "Add to a duellist's values by the GM's word. A number may be negative.",
        'Onegin --honor -1 --reason "Came an hour late"',
    )

    who: Actor
    honor: Annotated[Number, Input("--honor N", "Honor", "Added to Honor.")] = 0
    vice: Annotated[Number, Input("--vice N", "Vice", "Added to Vice.")] = 0
    wounds: Annotated[Number, Input("--wounds N", "Wounds", "Added to the wounds.")] = 0
    points: Annotated[Number, Input("--points N", "Points", "Added to the points.", tries=True)] = 0
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        before = duellist(decision.campaign, self.who)
        if not (self.honor or self.vice or self.wounds or self.points):
            raise BadInput(
                "Say what to add: {field[duel.adjust.honor]}, {field[duel.adjust.vice]}, "
                "{field[duel.adjust.wounds]} or {field[duel.adjust.points]}."
            )
        require_not_halted(decision.campaign, SEASON.of(decision.campaign).next_duel(self.who))
        if before.vice + self.vice < 0:
            raise Refused("duel.adjust", "Vice is {vice}, and cannot go below 0.", vice=before.vice)
        if self.wounds and not 0 <= before.wounds + self.wounds < FATAL:
            raise Refused(
                "duel.adjust",
                "Wounds are {wounds}, and an adjustment must leave them from 0 to {most}. "
                "For a death, use {action[character.death]}.",
                wounds=before.wounds,
                most=FATAL - 1,
            )
        change_honor(decision, self.who, self.honor, "adjusted", self.reason)
        change_vice(decision, self.who, self.vice, "adjusted", self.reason)
        change_wounds(decision, self.who, self.wounds, "adjusted", self.reason)
        change_points(decision, self.who, self.points, "adjusted", self.reason)
