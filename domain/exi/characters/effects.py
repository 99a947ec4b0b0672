"""Effects that the GM puts on a character, and lifts."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import model_validator

from campaign_ledger.domain.dice.amounts import PositiveAmount, amount_of
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.sheets.breaches import refuse_any
from campaign_ledger.domain.exi.sheets.fields import LONGEST_LIST, Name
from campaign_ledger.domain.exi.sheets.gear import LONGEST_STUN, Effect
from campaign_ledger.domain.exi.sheets.soundness import effect_faults
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, Attribute
from campaign_ledger.domain.exi.stats.effects import end_effects, take_effect
from campaign_ledger.domain.exi.stats.profile import living
from campaign_ledger.domain.exi.stats.sheet_changes import PersonalMove
from campaign_ledger.domain.messages import msg


def _amounts(pairs: list[str]) -> dict[str, int]:
    amounts = {}
    for pair in pairs:
        found = re.fullmatch(r"(.+)[=:] ?([-+−–]?[0-9]{1,9})", pair.strip())
        if not found:
            raise BadInput("Write “{typed}” as NAME=N, such as agility=-2.", typed=pair[:60])
        if found[1] in amounts:
            raise BadInput("Give each attribute or ability once.")
        amounts[found[1]] = int(re.sub("[−–]", "-", found[2]))
    return amounts


def _scores(pairs: list[str]) -> dict[Attribute, int]:
    scores = {ATTRIBUTE_WORDS.read(key): value for key, value in _amounts(pairs).items()}
    if len(scores) < len(pairs):
        raise BadInput("Give each attribute or ability once.")
    return scores


class TypedEffect(Effect):
    """An effect as the GM gives it, where the drain may be dice. A sheet's is always a number."""

    drain: PositiveAmount | None = None  # type: ignore[assignment]

    @model_validator(mode="before")
    @classmethod
    def _from_a_plain_one(cls, value: object) -> object:
        return vars(value) if isinstance(value, Effect) else value


_EFFECT = Input("EFFECT", "Effect", "Its name, which everyone sees.")


class Affect(PersonalMove):
    """A drug, a disease, old age, a god's favour. Effects add up, also those of one name."""

    kind = "exi.effect"
    about = About(
        "Add an effect",
        "Put a character under an effect, for a time or until it is lifted.",
        'Ysolde "Marsh fever" --attribute endurance=-2 --days 3',
        "Ysolde Rage --damage 5 --armour -3 --rounds 2",
        "Corvin Poison --drain 10 --each day",
        "Corvin Bleeding --drain 2d6 --rounds 3",
        rolls=True,
        gms_word=True,
    )

    name: Annotated[Name, _EFFECT]
    effect: Annotated[
        TypedEffect,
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
        Input("--disarm", "Disarm", "Bare hands until they are rearmed.", part="disarm"),
        Input(
            "--drain N",
            "Drain",
            "Health that is lost each round or each day. Dice are rolled once, now.",
            part="drain",
        ),
        Input("--each round|day", "How often", "When the drain takes its toll.", part="each"),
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
        if not (effect.lasts or effect.stun or effect.disarm):
            raise BadInput(
                "Say what it does: {field[exi.effect.effect=attributes]}, "
                "{field[exi.effect.effect=abilities]}, {field[exi.effect.effect=health_bonus]}, "
                "{field[exi.effect.effect=damage_bonus]}, {field[exi.effect.effect=armour]}, "
                "{field[exi.effect.effect=drain]}, "
                "{field[exi.effect.effect=stun]} or {field[exi.effect.effect=disarm]}."
            )
        if effect.form:
            raise BadInput("A form is taken with {action[exi.form]}.")
        if len(me.figure.effects) >= LONGEST_LIST:
            raise Refused("exi.effect", "There are too many effects. Lift some first.")
        refuse_any(effect_faults(self.name, effect), msg("This effect cannot be:"))
        if isinstance(effect.drain, str):
            # Once only: any move can begin a round, also one that takes no dice, such as a pass.
            purpose, seen_by = Purpose("dice.amount", self.who), self.seen_by(decision.campaign)
            rolled = amount_of(decision, effect.drain, purpose, seen_by)
            effect = effect.model_copy(update={"drain": max(rolled, 1)})
        take_effect(decision, self.who, self.who, self.name, effect)
        conclude(decision, [self.who])


class Lift(Move):
    """End every effect of one name."""

    kind = "exi.lift"
    about = About("Lift an effect", "End an effect.", 'Ysolde "Marsh fever"', gms_word=True)

    who: Actor
    name: Annotated[
        Label, replace(_EFFECT, choices=lambda draft: names(actor(draft).figure.effects))
    ]

    def decide(self, decision: Decision) -> None:
        me = living(decision.campaign, self.who)
        missing = msg("{name} is under no effect “{typed}”.", name=me.name, typed=self.name)
        key = name_key(pick(self.name, me.figure.effects, "exi.effect", missing).name)
        conclude(decision, end_effects(decision, [me.who], lambda each: name_key(each.name) == key))
