"""The GM's word on how characters are: well-being, health, money, effects, company and time."""

import re
from dataclasses import replace
from functools import partial
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, StatedReason
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.breaches import refuse_any
from campaign_ledger.domain.exi.editing import Bookkeeping
from campaign_ledger.domain.exi.effects import end_effects, take_effect
from campaign_ledger.domain.exi.events import DayBegan, Felt, Grouped, Rearmed
from campaign_ledger.domain.exi.fields import LONGEST_LIST, Name
from campaign_ledger.domain.exi.gear import LONGEST_STUN, Effect
from campaign_ledger.domain.exi.health import (
    change_health,
    change_money,
    follow_full_health,
    record_change,
)
from campaign_ledger.domain.exi.inputs import Several, actor, in_play, names
from campaign_ledger.domain.exi.profile import DISCOMFORTS
from campaign_ledger.domain.exi.soundness import effect_faults
from campaign_ledger.domain.exi.state import WORLD, living
from campaign_ledger.domain.exi.turns import conclude
from campaign_ledger.domain.exi.words import ATTRIBUTE_WORDS, Attribute
from campaign_ledger.domain.messages import msg

LEVELS = range(4)
"""Of each discomfort."""


class Feel(Bookkeeping):
    """Each that is given is set, from 0 to 3. The others stay."""

    kind = "exi.feel"
    about = About(
        "Set discomforts",
        "Set discomforts, which come off every d24. Those not given stay.",
        "exi feel Ysolde --fatigue 2 --hunger 0",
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
        me = living(decision.campaign, self.who)
        given = {key: value for key in DISCOMFORTS if (value := getattr(self, key)) is not None}
        if not given:
            raise BadInput(
                msg(
                    "Say what to set: {field[exi.feel.fatigue]}, {field[exi.feel.hunger]}, "
                    "{field[exi.feel.disease]} or {field[exi.feel.climate]}."
                )
            )
        if not all(value in LEVELS for value in given.values()):
            raise Refused("exi.feel", msg("Each discomfort is from 0 to 3."))
        values = {key: getattr(me.feeling, key) for key in DISCOMFORTS} | given
        record_change(decision, "feeling", Felt(who=self.who, **values))


class Adjust(Bookkeeping):
    kind = "exi.adjust"
    about = About(
        "Adjust",
        "Add to health or money by the GM's word. A number may be negative.",
        'exi adjust Ysolde --health 40 --reason "A night of rest"',
    )

    health: Annotated[Number, Input("--health N", "Health", "Added to health.", tries=True)] = 0
    money: Annotated[Number, Input("--money N", "Money", "Added to money.")] = 0
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        living(decision.campaign, self.who)
        if not (self.health or self.money):
            raise BadInput(
                msg("Say what to add: {field[exi.adjust.health]} or {field[exi.adjust.money]}.")
            )
        if self.money:
            change_money(decision, self.who, self.money, "adjusted", self.reason)
        if self.health:
            change_health(decision, self.who, self.health, "adjusted", self.reason)
            conclude(decision, [self.who])


def _amounts(pairs: list[str]) -> dict[str, int]:
    amounts = {}
    for pair in pairs:
        found = re.fullmatch(r"(.+)[=:] ?([-+−–]?[0-9]{1,9})", pair.strip())
        if not found:
            raise BadInput(msg("Write “{typed}” as NAME=N, such as agility=-2.", typed=pair[:60]))
        if found[1] in amounts:
            raise BadInput(msg("Give each attribute or ability once."))
        amounts[found[1]] = int(re.sub("[−–]", "-", found[2]))
    return amounts


def _scores(pairs: list[str]) -> dict[Attribute, int]:
    scores = {ATTRIBUTE_WORDS.read(key): value for key, value in _amounts(pairs).items()}
    if len(scores) < len(pairs):
        raise BadInput(msg("Give each attribute or ability once."))
    return scores


_EFFECT = Input("EFFECT", "Effect", "Its name, which everyone sees.")


class Affect(Bookkeeping):
    """A drug, a disease, old age, a god's favour. Effects add up, also those of one name."""

    kind = "exi.effect"
    about = About(
        "Add an effect",
        "Put a character under an effect, for a time or until it is lifted.",
        'exi effect Ysolde "Marsh fever" --attribute endurance=-2 --days 3',
        "exi effect Ysolde Rage --damage 5 --armour -3 --rounds 2",
    )

    name: Annotated[Name, _EFFECT]
    effect: Annotated[
        Effect,
        Input(
            "--attribute ATTRIBUTE=N",
            "Attributes",
            "Added to an attribute.",
            part="attributes",
            read=_scores,
        ),
        Input(
            "--ability ABILITY=N",
            "Abilities",
            "Added to an ability.",
            part="abilities",
            read=_amounts,
        ),
        Input("--health N", "Health", "Each point is 10 of full health.", part="health_bonus"),
        Input("--damage N", "Damage", "Added to damage.", part="damage_bonus"),
        Input("--armour N", "Armour", "Added to armour.", part="armour"),
        Input(
            "--stun N",
            "Stun",
            "Rounds to lose.",
            part="stun",
            choices=range(1, LONGEST_STUN + 1),
            tries=[1],
        ),
        Input("--disarm", "Disarm", "Bare hands until `exi rearm`.", part="disarm"),
        Input("--rounds N", "Rounds", "It lasts N of their own rounds.", part="rounds"),
        Input("--days N", "Days", "It lasts N days.", part="days"),
        Input(
            "--fight",
            "For the fight",
            "It lasts until the fight ends.",
            part="until",
            sets="fight-ends",
        ),
    ]

    def decide(self, decision: Decision) -> None:
        me, effect = living(decision.campaign, self.who), self.effect
        if not (effect.bonus or effect.stun or effect.disarm):
            text = msg(
                "Say what it does: {field[exi.effect.effect=attributes]}, "
                "{field[exi.effect.effect=abilities]}, {field[exi.effect.effect=health_bonus]}, "
                "{field[exi.effect.effect=damage_bonus]}, {field[exi.effect.effect=armour]}, "
                "{field[exi.effect.effect=stun]} or {field[exi.effect.effect=disarm]}."
            )
            raise BadInput(text)
        if effect.form:
            raise BadInput(msg("A form is taken with {action[exi.form]}."))
        if len(me.effects) >= LONGEST_LIST:
            raise Refused("exi.effect", msg("There are too many effects. Lift some first."))
        refuse_any(effect_faults(self.name, effect), msg("This effect cannot be:"))
        take_effect(decision, self.who, self.who, self.name, effect)
        conclude(decision, [self.who])


class Lift(Move):
    """End every effect of one name."""

    kind = "exi.lift"
    about = About("Lift an effect", "End an effect.", 'exi lift Ysolde "Marsh fever"')

    who: Actor
    name: Annotated[
        Label, replace(_EFFECT, choices=lambda draft: names(actor(draft).figure.effects))
    ]

    def decide(self, decision: Decision) -> None:
        missing = msg(
            "{name} is under no effect “{typed}”.",
            name=decision.campaign.name(self.who),
            typed=self.name,
        )
        name = pick(
            self.name, living(decision.campaign, self.who).effects, "exi.effect", missing
        ).name
        conclude(
            decision,
            end_effects(decision, [self.who], lambda each: name_key(each.name) == name_key(name)),
        )


class Rearm(Move):
    """The disarmed have bare hands until the GM says this."""

    kind = "exi.rearm"
    about = About("Rearm", "Give the disarmed their weapons back.", "exi rearm Raider")

    who: Actor

    def decide(self, decision: Decision) -> None:
        if not living(decision.campaign, self.who).disarmed:
            text = msg("{name} is not disarmed.", name=decision.campaign.name(self.who))
            raise Refused("exi.weapon", text)
        decision.record(Rearmed(who=self.who))
        follow_full_health(decision, self.who, None)
        conclude(decision, [self.who])


class Group(Move):
    """Who travels together, for the group rule outside fights. One alone leaves their group."""

    kind = "exi.group"
    about = About(
        "Form a group",
        "Say who travels together, for the group rule. One name alone leaves the group.",
        "exi group Ysolde Corvin",
    )

    members: Annotated[
        Several,
        Input("NAME...", "Members", "Player characters.", choices=partial(in_play, npc=False)),
    ]

    def decide(self, decision: Decision) -> None:
        npcs = [who for who in self.members if living(decision.campaign, who).npc]
        if npcs or not self.members:
            raise Refused("exi.group", msg("A group is made of player characters."))
        decision.record(Grouped(members=tuple(dict.fromkeys(self.members))))


class NewDay(Move):
    """Forms can be taken again, and effects grow a day older."""

    kind = "exi.new-day"
    about = About(
        "New day", "Begin a day: forms can be taken again, and effects run out.", "exi new-day"
    )

    def decide(self, decision: Decision) -> None:
        world = WORLD.of(decision.campaign)
        if world.fights:
            raise Refused("exi.fight", msg("A fight is under way. {action[exi.end]} ends it."))
        decision.record(DayBegan(day=world.day + 1))
        conclude(
            decision, end_effects(decision, world.figures, lambda e: e.days == 0 or e.for_fight)
        )
