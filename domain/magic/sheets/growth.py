"""Higher PSY, after an adventure and a week of rest."""

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.contests import D100, STEP, passive
from campaign_ledger.domain.magic.world.events import AdventureEnded
from campaign_ledger.domain.magic.world.measures import HOUR, WEEK
from campaign_ledger.domain.magic.world.sheet_events import GrowthTried, RestCounted
from campaign_ledger.domain.magic.world.sheet_values import change, secrecy
from campaign_ledger.domain.magic.world.state import WORLD, active_creature, is_active


class EndAdventure(Move):
    """Every marked wizard's week of rest can begin."""

    kind = "magic.end-adventure"
    about = About(
        "End the adventure", "End the adventure, so that marked wizards can rest for higher PSY."
    )

    def decide(self, decision: Decision) -> None:
        decision.record(AdventureEnded())
        for who, each in WORLD.of(decision.campaign).creatures.items():
            if each.marked and is_active(decision.campaign, who):
                decision.record(RestCounted(who=who, seconds=0, cause="adventure"))


class Grow(Move):
    """One roll, however many marks: d100 ≤ (25 − PSY) × 5, at least 5, gives +1 PSY."""

    kind = "magic.grow"
    about = About(
        "Raise PSY", "Roll for higher PSY, after a week of rest.", "Zot", by="request", rolls=True
    )

    who: Actor

    def decide(self, decision: Decision) -> None:
        sheet, name = active_creature(decision.campaign, self.who), decision.campaign.name(self.who)
        if not sheet.marked:
            raise Refused(
                "magic.grow",
                "{name} has no mark. A physical spell or overcoming a victim earns one.",
                name=name,
            )
        if sheet.rested is None:
            raise Refused(
                "magic.grow",
                "The adventure is not over. Record that with {action[magic.end-adventure]}.",
            )
        if sheet.rested < WEEK:
            raise Refused(
                "magic.grow",
                "{name} has had {hours} of the {week} hours of unbroken rest.",
                name=name,
                hours=sheet.rested // HOUR,
                week=WEEK // HOUR,
            )
        psy = sheet.value("psy")
        basis = [Modifier(amount=25 * STEP, reason="magic.base"), passive("psy", psy)]
        basis.append(Modifier(amount=max(STEP - sum_of(basis), 0), reason="magic.least"))
        purpose, seen_by = Purpose("magic.grow", self.who), secrecy(decision.campaign, self.who)
        success = decision.check(purpose, D100, at_most=basis, sum_seen_by=seen_by).success
        decision.record(GrowthTried(who=self.who, success=success))
        if success:
            change(decision, self.who, "psy", 1, "grown")
            change(decision, self.who, "power", 1, "grown")
