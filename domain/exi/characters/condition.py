"""The GM's word on how characters are: well-being, health, money, company and time."""

from functools import partial
from typing import Annotated

from campaign_ledger.domain.dice.amounts import Amount, signed_amount
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, StatedReason
from campaign_ledger.domain.engine.fields import Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.characters import DayBegan, Grouped, Rearmed
from campaign_ledger.domain.exi.inputs import Characters, in_play
from campaign_ledger.domain.exi.state import WORLD
from campaign_ledger.domain.exi.stats import health
from campaign_ledger.domain.exi.stats.effects import drain, end_effects
from campaign_ledger.domain.exi.stats.profile import DISCOMFORTS, living
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove

LEVELS = range(4)
"""Of each discomfort."""


class Feel(PersonalMove):
    """Each that is given is set, from 0 to 3. The others stay."""

    kind = "exi.feel"
    about = About(
        "Set discomforts",
        "Set discomforts, which come off every d24. Those not given stay.",
        "Ysolde --fatigue 2 --hunger 0",
        gms_word=True,
    )

    fatigue: Annotated[
        Number | None, Input("--fatigue N", "Fatigue", "From 0 to 3.", choices=LEVELS, tries=[0])
    ] = None
    hunger: Annotated[
        Number | None, Input("--hunger N", "Hunger", "From 0 to 3.", choices=LEVELS)
    ] = None
    disease: Annotated[
        Number | None, Input("--disease N", "Disease", "From 0 to 3.", choices=LEVELS)
    ] = None
    climate: Annotated[
        Number | None, Input("--climate N", "Climate", "From 0 to 3.", choices=LEVELS)
    ] = None

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        given = {key: value for key in DISCOMFORTS if (value := getattr(self, key)) is not None}
        if not given:
            raise BadInput(
                "Say what to set: {field[exi.feel.fatigue]}, {field[exi.feel.hunger]}, "
                "{field[exi.feel.disease]} or {field[exi.feel.climate]}."
            )
        if not all(value in LEVELS for value in given.values()):
            raise Refused("exi.feel", "Each discomfort is from 0 to 3.")
        health.set_discomforts(decision, self.who, **given)


class Adjust(PersonalMove):
    kind = "exi.adjust"
    about = About(
        "Adjust",
        "Add to health or money by the GM's word. A number may be negative.",
        'Ysolde --health 40 --reason "A night of rest"',
        'Corvin --health=-4d6 --reason "A fall"',
        rolls=True,
        gms_word=True,
    )

    health: Annotated[
        Amount,
        Input(
            "--health N",
            "Health",
            "Added to health: a number or dice, with a minus for a loss.",
            tries=[1],
        ),
    ] = 0
    money: Annotated[Number, Input("--money N", "Money", "Added to money.")] = 0
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        if not (self.health or self.money):
            raise BadInput(
                "Say what to add: {field[exi.adjust.health]} or {field[exi.adjust.money]}."
            )
        if self.money:
            health.change_money(decision, self.who, self.money, "adjusted", self.reason)
        if self.health:
            change = signed_amount(decision, self.health, self.who, self.seen_by(decision.campaign))
            health.change_health(decision, self.who, change, "adjusted", self.reason)
            conclude(decision, [self.who])


class Rearm(Move):
    """The disarmed have bare hands until the GM says this."""

    kind = "exi.rearm"
    about = About("Rearm", "Give the disarmed their weapons back.", "Raider", gms_word=True)

    who: Actor

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        if not me.figure.disarmed:
            raise Refused("exi.weapon", "{name} is not disarmed.", name=me.name)
        decision.record(Rearmed(who=self.who))
        health.follow_full_health(decision, self.who, None)
        conclude(decision, [self.who])


class Group(Move):
    """Who travels together, for the group rule outside fights. One alone leaves their group."""

    kind = "exi.group"
    about = About(
        "Form a group",
        "Say who travels together, for the group rule. One name alone leaves the group.",
        "Ysolde Corvin",
    )

    members: Annotated[
        Characters,
        Input("NAME...", "Members", "Player characters.", choices=partial(in_play, npc=False)),
    ]

    def decide(self, decision: Decision) -> None:
        npcs = [who for who in self.members if living(decision.campaign, who).figure.npc]
        if npcs or not self.members:
            raise Refused("exi.group", "A group is made of player characters.")
        decision.record(Grouped(members=tuple(dict.fromkeys(self.members))))


class NewDay(Move):
    """Forms can be taken again, and effects drain and grow a day older."""

    kind = "exi.new-day"
    about = About("New day", "Begin a day: forms can be taken again, and effects run out.")

    def decide(self, decision: Decision) -> None:
        world = WORLD.of(decision.campaign)
        if world.fights:
            raise Refused("exi.fight", "A fight is under way. {action[exi.end]} ends it.")
        decision.record(DayBegan(day=world.day + 1))
        touched = drain(decision, world.figures, "day")
        touched += end_effects(decision, world.figures, lambda e: e.days == 0 or e.for_fight)
        conclude(decision, touched)
