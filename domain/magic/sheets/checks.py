"""A roll against an ordinary skill."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.magic.casting.chances import require_chance, result_for
from campaign_ledger.domain.magic.effects.endings import break_rest
from campaign_ledger.domain.magic.rulings import CRITICALS
from campaign_ledger.domain.magic.world.choices import Words
from campaign_ledger.domain.magic.world.contests import D100
from campaign_ledger.domain.magic.world.events import Checked, SkillTried
from campaign_ledger.domain.magic.world.gms_modifier import Modified
from campaign_ledger.domain.magic.world.inputs import creatures
from campaign_ledger.domain.magic.world.sheet_values import secrecy
from campaign_ledger.domain.magic.world.state import conscious_creature
from campaign_ledger.domain.messages import msg


def _skills(draft: Draft) -> list[str]:
    sheet = creatures(draft).get(draft.who)
    return [each.name for each in sheet.skills if each.basis] if sheet else []


class Check(Modified):
    """It succeeds on d100 ≤ the skill. Perfects and fumbles are found as for a cast."""

    kind = "magic.check"
    about = About(
        "Skill check",
        "Roll d100 against an ordinary skill.",
        "Zot Climb",
        'Zot Climb --mod -20 --why "Wet rock"',
        by="request",
        rolls=True,
    )

    who: Actor
    skill: Annotated[Words, Own("SKILL", "Skill", "One that is no spell.", choices=_skills)]

    def decide(self, decision: Decision) -> None:
        campaign, who = decision.campaign, self.who
        missing = msg(
            "{name} has no ordinary skill “{skill}”. {action[magic.set-skill]} records one.",
            name=campaign.name(who),
            skill=self.skill,
        )
        ordinary = (each for each in conscious_creature(campaign, who).skills if each.basis)
        skill = pick(self.skill, ordinary, "magic.skill", missing)
        own = Modifier(amount=skill.value, reason="magic.skill", entry=skill.since)
        chance = [own, self.modifier()]
        require_chance(sum_of(chance))
        decision.record(SkillTried(who=who, skill=skill.name))
        break_rest(decision, who)
        roll = decision.check(
            Purpose("magic.check", who),
            D100,
            at_most=chance,
            rulings=[CRITICALS.name],
            sum_seen_by=secrecy(campaign, who),
        )
        decision.record(Checked(who=who, result=result_for(campaign, sum_of(chance), roll.total)))
