"""Sheets, weapons, checks, and the GM's adjustments."""

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.fields import Label, Number, Reason, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.messages import msg
from campaign_ledger.domain.three_by_three.events import (
    Armed,
    Checked,
    Downed,
    HitsChanged,
    Joined,
    Tried,
)
from campaign_ledger.domain.three_by_three.state import (
    ARENA,
    DIE,
    FULL_HITS,
    ORDINARY,
    active_fighter,
    fighter,
)
from campaign_ledger.domain.three_by_three.weapons import owned_as
from campaign_ledger.domain.three_by_three.words import ATTRIBUTES, HARMS, WEAPON_KINDS

HIGHEST_ATTRIBUTE = 5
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
    before = fighter(decision.campaign, who).hits
    total = max(before + change, 0)
    decision.record(
        HitsChanged(
            who=who, change=total - before, total=total, reason=reason, note=note, attacker=attacker
        )
    )
    if total == 0:
        decision.record(Downed(who=who))


class Join(Joining):
    """Five attributes from 1 to 5, with no budget, and 9 hits. Every body resists blunt harm."""

    kind = "3x3.join"
    name: str
    strength: Number = ORDINARY
    agility: Number = ORDINARY
    endurance: Number = ORDINARY
    intellect: Number = ORDINARY
    perception: Number = ORDINARY
    soaks: tuple[Label, ...] = ()

    def decide(self, decision: Decision) -> None:
        who = newcomer(
            decision.campaign, self.name, ARENA.of(decision.campaign).fighters, self.kind
        )
        attributes = {each: getattr(self, each) for each in ATTRIBUTES.ids}
        for attribute, value in attributes.items():
            if not 1 <= value <= HIGHEST_ATTRIBUTE:
                raise Refused(
                    "3x3.attribute",
                    msg(
                        "An attribute is from 1 to {most}, so --{attribute} cannot be {value}.",
                        most=HIGHEST_ATTRIBUTE,
                        attribute=attribute,
                        value=value,
                    ),
                )
        resisted = {"blunt", *map(HARMS.read, self.soaks)}
        soaks = tuple(harm for harm in HARMS.ids if harm in resisted)
        self.enrol(decision, self.name)
        decision.record(Joined(who=who, attributes=attributes, soaks=soaks))
        change_hits(decision, who, FULL_HITS, "start")


class Arm(Move):
    """Arming a name again replaces that weapon."""

    kind = "3x3.arm"
    who: Who
    weapon: Label
    weapon_class: Number
    weapon_kind: Label
    harm: Label
    bonus: Number = 0
    skill: Number = 0

    def decide(self, decision: Decision) -> None:
        owner = active_fighter(decision.campaign, self.who)
        if not name_key(self.weapon):
            raise Refused("3x3.weapon", msg("A weapon needs a name."))
        if not 1 <= self.weapon_class <= HIGHEST_CLASS:
            raise Refused(
                "3x3.weapon",
                msg(
                    "A weapon's class is from 1 to 3, or up to {most} for monsters and exotic "
                    "harm. It cannot be {value}.",
                    most=HIGHEST_CLASS,
                    value=self.weapon_class,
                ),
            )
        decision.record(
            Armed(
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
    who: Who
    attribute: Label
    mod: Number = 0

    def decide(self, decision: Decision) -> None:
        sheet, attribute = (
            active_fighter(decision.campaign, self.who),
            ATTRIBUTES.read(self.attribute),
        )
        decision.record(Tried(who=self.who, attribute=attribute))
        target = [sheet.attribute(attribute), Modifier(amount=self.mod, reason="3x3.modifier")]
        rolled = decision.check(Purpose("3x3.check", self.who), [DIE], at_most=target)
        decision.record(Checked(who=self.who, success=rolled.success))


class Adjust(Move):
    """The result must be from 0 to 9."""

    kind = "3x3.adjust"
    who: Who
    hits: Number
    reason: Reason

    def decide(self, decision: Decision) -> None:
        before = active_fighter(decision.campaign, self.who).hits
        if not self.hits:
            raise BadInput(msg("--hits 0 changes nothing. Say how many to add, like 2 or -2."))
        if not 0 <= before + self.hits <= FULL_HITS:
            raise Refused(
                "3x3.hits",
                msg(
                    "Hits are {hits}, and an adjustment must leave them from 0 to {most}.",
                    hits=before,
                    most=FULL_HITS,
                ),
            )
        change_hits(decision, self.who, self.hits, "adjusted", self.reason)
