"""Sheets, weapons, checks, and the GM's adjustments."""

from typing import Annotated

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import (
    About,
    Actor,
    Draft,
    Input,
    Own,
    StatedReason,
    listed,
)
from campaign_ledger.domain.engine.fields import Label, Number
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import Message, msg, term
from campaign_ledger.domain.three_by_three import events, state
from campaign_ledger.domain.three_by_three.state import ARENA, DIE, FULL_HITS, ORDINARY
from campaign_ledger.domain.three_by_three.vocabulary import ATTRIBUTES, HARMS, WEAPON_KINDS
from campaign_ledger.domain.three_by_three.weapons import owned_as

RATINGS = range(1, 6)
HIGHEST_CLASS = 100
"""The source sets no limit for monsters. This one keeps exact odds quick."""


def change_hits(
    decision: Decision,
    who: str,
    change: int,
    reason: str,
    note: str | None = None,
    attacker: str | None = None,
) -> None:
    """Hits stop at 0, where a fighter is down."""
    before = state.fighter(decision.campaign, who).hits
    total = max(before + change, 0)
    decision.record(
        events.HitsChanged(
            who=who, change=total - before, total=total, reason=reason, note=note, attacker=attacker
        )
    )
    if total == 0:
        decision.record(events.Downed(who=who))


def _rating(spelling: str, label: Message) -> Input:
    return Own(spelling, label.template, "From 1 to 5; 2 if left out.", choices=RATINGS)


class Join(Joining):
    """Five attributes from 1 to 5, with no budget, and 9 hits. Every body resists blunt harm."""

    kind = "3x3.join"
    about = About(
        "New fighter",
        "Give a 3x3 sheet to a new character, or to one from another game.",
        "Boris --strength 3 --endurance 3",
        "Ghoul --agility 1 --soaks cut,bullet",
        by="request",
    )

    name: Annotated[str, Own("NAME", "Name", "The fighter's whole name.")]
    strength: Annotated[Number, _rating("--strength N", term("field", "Strength"))] = ORDINARY
    agility: Annotated[Number, _rating("--agility N", term("field", "Agility"))] = ORDINARY
    endurance: Annotated[Number, _rating("--endurance N", term("field", "Endurance"))] = ORDINARY
    intellect: Annotated[Number, _rating("--intellect N", term("field", "Intellect"))] = ORDINARY
    perception: Annotated[Number, _rating("--perception N", term("field", "Perception"))] = ORDINARY
    soaks: Annotated[
        tuple[Label, ...],
        Own(
            "--soaks HARM,...",
            "Soaks",
            "What the body resists beside blunt: cut, bullet.",
            choices=("cut", "bullet"),
            read=listed,
        ),
    ] = ()

    def decide(self, decision: Decision) -> None:
        fighters = ARENA.of(decision.campaign).fighters
        who = newcomer(decision.campaign, self.name, fighters, self.kind)
        attributes = {each: getattr(self, each) for each in ATTRIBUTES.ids}
        for attribute, value in attributes.items():
            if value not in RATINGS:
                raise Refused(
                    "3x3.attribute",
                    "An attribute is from 1 to {most}, so {attribute} cannot be {value}.",
                    most=RATINGS[-1],
                    attribute=msg(f"{{field[3x3.join.{attribute}]}}"),
                    value=value,
                )
        resisted = {"blunt", *map(HARMS.read, self.soaks)}
        soaks = tuple(harm for harm in HARMS.ids if harm in resisted)
        self.enrol(decision, self.name)
        decision.record(events.Joined(who=who, attributes=attributes, soaks=soaks))
        change_hits(decision, who, FULL_HITS, "start")


class Arm(Move):
    """Arming a name again replaces that weapon."""

    kind = "3x3.arm"
    about = About(
        "Give a weapon",
        "Give a fighter a weapon, or replace the one of that name.",
        "Boris axe --class 2 --kind melee --harm cut --skill 1",
        gms_word=True,
    )

    who: Actor
    weapon: Annotated[Label, Input("WEAPON", "Weapon", "Any name for the weapon.")]
    weapon_class: Annotated[
        Number,
        Input(
            "--class N",
            "Class",
            "Dice of damage: 1 to 3, more for monsters.",
            choices=(1, 2, 3),
            free=True,
        ),
    ]
    weapon_kind: Annotated[
        Label,
        Input(
            "--kind KIND", "Kind of weapon", "melee, thrown or ranged.", choices=WEAPON_KINDS.ids
        ),
    ]
    harm: Annotated[Label, Input("--harm HARM", "Harm", "blunt, cut or bullet.", choices=HARMS.ids)]
    bonus: Annotated[Number, Input("--bonus N", "Bonus", "Added once to damage.")] = 0
    skill: Annotated[Number, Input("--skill N", "Skill", "The owner's skill with it.")] = 0

    def decide(self, decision: Decision) -> None:
        owner = state.active_fighter(decision.campaign, self.who)
        if not name_key(self.weapon):
            raise Refused("3x3.weapon", "A weapon needs a name.")
        if not 1 <= self.weapon_class <= HIGHEST_CLASS:
            raise Refused(
                "3x3.weapon",
                "A weapon's class is from 1 to 3, or up to {most} for monsters and exotic "
                "harm. It cannot be {value}.",
                most=HIGHEST_CLASS,
                value=self.weapon_class,
            )
        decision.record(
            events.Armed(
                who=self.who,
                weapon=owned_as(owner, self.weapon) or " ".join(self.weapon.split()),
                weapon_class=self.weapon_class,
                weapon_kind=WEAPON_KINDS.read(self.weapon_kind),
                harm=HARMS.read(self.harm),
                bonus=self.bonus,
                skill=self.skill,
            )
        )


class Check(Move):
    """It succeeds on d6 ≤ attribute + modifier. The die is rolled even where that is certain."""

    kind = "3x3.check"
    about = About(
        "Check",
        "Roll a d6, which must not be above the attribute.",
        "Boris strength --mod -2",
        by="request",
        rolls=True,
    )

    who: Actor
    attribute: Annotated[
        Label,
        Own(
            "ATTRIBUTE",
            "Attribute",
            "strength, agility, endurance, intellect or perception.",
            choices=ATTRIBUTES.ids,
        ),
    ]
    mod: Annotated[Number, Input("--mod N", "Modifier", "Added to the attribute.")] = 0

    def decide(self, decision: Decision) -> None:
        sheet = state.active_fighter(decision.campaign, self.who)
        attribute = ATTRIBUTES.read(self.attribute)
        decision.record(events.Tried(who=self.who, attribute=attribute))
        target = [sheet.attribute(attribute), Modifier(amount=self.mod, reason="3x3.modifier")]
        rolled = decision.check(Purpose("3x3.check", self.who), [DIE], at_most=target)
        decision.record(events.Checked(who=self.who, success=rolled.success))


def _changes(draft: Draft) -> list[int]:
    sheet = ARENA.of(draft.campaign).fighters.get(draft.who)
    return [n - sheet.hits for n in range(FULL_HITS + 1) if n != sheet.hits] if sheet else []


class Adjust(Move):
    """The result must be from 0 to 9."""

    kind = "3x3.adjust"
    about = About(
        "Adjust hits",
        "Add to a fighter's hits by the GM's word. They must stay from 0 to 9.",
        'Boris --hits -2 --reason "Falls off the roof"',
        gms_word=True,
    )

    who: Actor
    hits: Annotated[Number, Input("--hits N", "Hits", "Added to the hits left.", choices=_changes)]
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        before = state.active_fighter(decision.campaign, self.who).hits
        if not self.hits:
            raise BadInput(
                "{field[3x3.adjust.hits]} 0 changes nothing. Say how many to add, like 2 or -2."
            )
        if not 0 <= before + self.hits <= FULL_HITS:
            raise Refused(
                "3x3.hits",
                "Hits are {hits}, and an adjustment must leave them from 0 to {most}.",
                hits=before,
                most=FULL_HITS,
            )
        change_hits(decision, self.who, self.hits, "adjusted", self.reason)
