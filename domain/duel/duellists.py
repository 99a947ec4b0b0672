"""What a duellist does outside a duel: joining, lending medicine and retiring."""

from typing import Annotated

from campaign_ledger.domain.campaign.characters import Joining, Retired, id_for, leave, newcomer
from campaign_ledger.domain.duel import events, state
from campaign_ledger.domain.duel.perk_words import loose_readings, read_perks
from campaign_ledger.domain.duel.perks import PERK_CHOICES, PERK_POINTS, PERKS
from campaign_ledger.domain.duel.rulings import PERK_SECRECY
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import Label, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg


class Join(Joining):
    kind = "duel.join"
    about = About(
        "New duellist",
        "Put a duellist on the roster, with 3 points of perks.",
        '"Eugene Onegin" --perk accuracy:2 --perk cold-blood --player quill',
        by="request",
    )

    name: Annotated[str, Own("NAME", "Name", "The character's whole name.")]
    perks: Annotated[
        tuple[Label, ...],
        Own(
            "--perk PERK",
            "Perks",
            "Once for each: quickness, accuracy, endurance (these three also as :2), "
            "angel-of-death, medicine, spotless-honor, mark-of-vice, fortune, hot-temper, "
            "socialite, observant, sarcasm, iron-will, cold-blood.",
            choices=PERK_CHOICES,
        ),
    ] = ()
    commoner: Annotated[
        bool, Own("--commoner", "Commoner", "On the roster, but never in a duel.")
    ] = False

    def seen_by(self, campaign: Campaign) -> Audience | None:
        return None if PERK_SECRECY.of(campaign) == "open" else (id_for(campaign, self.name),)

    def decide(self, decision: Decision) -> None:
        duellists = SEASON.of(decision.campaign).duellists
        who = newcomer(decision.campaign, self.name, duellists, self.kind)
        seen_by = self.seen_by(decision.campaign)
        perks = read_perks(self.perks)
        for reading in loose_readings(self.perks):
            decision.warn(reading)
        self.enrol(decision, self.name)
        decision.record(events.Joined(who=who, commoner=self.commoner))
        decision.record(events.PerksChosen(who=who, perks=perks), seen_by)
        events.HonorChanged.add(decision, who, sum(PERKS[key].honor for key in perks), "start")
        events.ViceChanged.add(decision, who, sum(PERKS[key].vice for key in perks), "start")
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
    others = state.active_others(draft.campaign, draft.who)
    return [who for who, each in others.items() if each.wounds]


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
    patient: Annotated[Who, Own("PATIENT", "Patient", "Who is healed.", choices=_wounded)]

    def decide(self, decision: Decision) -> None:
        campaign, name = decision.campaign, decision.campaign.name
        for who in (self.who, self.patient):
            state.active_duellist(campaign, who)
            state.require_no_begun_duel(campaign, who)
        doctor = state.duellist(campaign, self.who)
        wounds = state.duellist(campaign, self.patient).wounds
        if self.who == self.patient:
            raise Refused("duel.lend", "Medicine is lent to another duellist.")
        if doctor.has_lent:
            raise Refused(
                "duel.lend",
                "{name} has already lent medicine, which is allowed once.",
                name=name(self.who),
            )
        if not wounds:
            raise Refused("duel.lend", "{name} has no wounds to heal.", name=name(self.patient))
        if "medicine" not in doctor.perks:
            raise Refused("duel.lend", "{name} lacks the perk medicine.", name=name(self.who))
        decision.record(events.MedicineLent(who=self.who, patient=self.patient))
        events.WoundsChanged.add(decision, self.patient, -wounds, "treated")


class Retire(Move):
    """At any time outside a begun duel. The duellist keeps their points."""

    kind = "duel.retire"
    about = About("Retire", "Leave the game, keeping the points.", "Onegin", by="actor")

    who: Actor

    def decide(self, decision: Decision) -> None:
        state.active_duellist(decision.campaign, self.who)
        state.require_no_begun_duel(decision.campaign, self.who)
        leave(decision, Retired(who=self.who))
