"""Recording skills, and the caps on a wizard's skills of the body."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import NonNegative, Words
from campaign_ledger.domain.magic.world.contests import roll_under
from campaign_ledger.domain.magic.world.inputs import GmsWord, creatures
from campaign_ledger.domain.magic.world.sheet_values import (
    CAPPED,
    CHARACTERISTIC_WORDS,
    CHARACTERISTICS,
    SKILL_STEP,
    SheetMove,
    cap_of,
    needed,
    put_skill,
    secrecy,
)
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS
from campaign_ledger.domain.magic.world.state import Skill, active_creature, creature, same_thing


def _find_skill(campaign: Campaign, who: str, typed: str) -> Skill | None:
    skills = creature(campaign, who).skills
    own = next((each for each in skills if same_thing(each.name, typed)), None)
    return own or creature(campaign, who).spells.get(SPELL_WORDS.find(typed) or "")


def _capped(draft: Draft) -> list[str]:
    sheet = creatures(draft).get(draft.who)
    return [each.name for each in sheet.skills if each.basis in CAPPED] if sheet else []


_SKILL = Input("SKILL", "Skill", "A spell, or any other skill.")


class SetSkill(SheetMove):
    """The result of ordinary improvement, which belongs to another chapter.

    A new spell, or a rise past the cap, is the GM's word and needs a reason.
    """

    kind = "magic.set-skill"
    about = About(
        "Set a skill",
        "Record a skill as it stands after ordinary improvement.",
        "Zot ILD 65",
        "Zot Climb 40 --based-on SMI",
        command="magic skill",
        gms_word=True,
    )

    skill: Annotated[Words, _SKILL]
    value: Annotated[NonNegative, Input("N", "Percent", "The skill, in percent.")]
    based_on: Annotated[
        Label | None,
        Input(
            "--based-on TEXT",
            "Based on",
            "Its characteristic. STY, FYS and SMI give a cap.",
            choices=("PSY", *CHARACTERISTICS),
            tries=["PSY"],
        ),
    ] = None
    reason: GmsWord = None

    def decide(self, decision: Decision) -> None:
        active_creature(decision.campaign, self.who)
        old = _find_skill(decision.campaign, self.who, self.skill)
        name, basis = self._named(decision.campaign, old)
        cap = cap_of(decision.campaign, self.who, basis)
        if not self.reason and basis is None and old is None:
            raise Refused(
                "magic.learn",
                "A new spell needs {action[magic.learn]}, or the GM's "
                "{field[magic.set-skill.reason]}.",
            )
        if not self.reason and cap is not None and self.value > max(cap, old.value if old else 0):
            raise Refused(
                "magic.cap",
                "A wizard's cap for this skill is {cap}. Past it, use {action[magic.improve]}, "
                "or give the GM's {field[magic.set-skill.reason]}.",
                cap=cap,
            )
        tried = old.tried if old and self.value <= old.value else None
        new = Skill(name=name, value=self.value, since=decision.number, basis=basis, tried=tried)
        put_skill(decision, self.who, new, self.reason)

    def _named(self, campaign: Campaign, old: Skill | None) -> tuple[str, str | None]:
        basis = self.based_on and CHARACTERISTIC_WORDS.read(self.based_on)
        spell = SPELL_WORDS.find(self.skill)
        if spell and (old is None or old.basis is None):
            if basis:
                raise Refused(
                    "magic.skill",
                    "{spell} is a spell. Leave out {field[magic.set-skill.based_on]}.",
                    spell=spell,
                )
            needed(campaign, self.who, "INT")
            return spell, None
        if old:
            return old.name, basis or old.basis
        if not basis:
            raise Refused(
                "magic.skill",
                "“{skill}” is no spell. For a new skill, add {field[magic.set-skill.based_on]}.",
                skill=self.skill,
            )
        return " ".join(self.skill.split()), basis


class Improve(Move):
    """At the cap, +5 needs d100 ≤ INT."""

    kind = "magic.improve"
    about = About(
        "Improve a skill",
        "Roll INT to raise a skill that is at its cap.",
        "Zot Climb",
        by="request",
        rolls=True,
    )

    who: Actor
    skill: Annotated[Words, _SKILL.as_own(choices=_capped)]

    def decide(self, decision: Decision) -> None:
        active_creature(decision.campaign, self.who)
        skill = _find_skill(decision.campaign, self.who, self.skill)
        cap = cap_of(decision.campaign, self.who, skill.basis if skill else None)
        if skill is None or cap is None or skill.value < cap:
            raise Refused(
                "magic.cap",
                "{name} has no skill “{skill}” at its cap. Record ordinary improvement with "
                "{action[magic.set-skill]}.",
                name=decision.campaign.name(self.who),
                skill=self.skill,
            )
        basis = [Modifier(amount=needed(decision.campaign, self.who, "INT"), reason="magic.int")]
        seen_by = secrecy(decision.campaign, self.who)
        if roll_under(decision, Purpose("magic.improve", self.who), basis, seen_by):
            raised = {"value": skill.value + SKILL_STEP, "since": decision.number}
            put_skill(decision, self.who, skill.model_copy(update=raised))
