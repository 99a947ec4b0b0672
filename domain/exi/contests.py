"""A contest: two characters roll the same attribute. In a fight it costs no round."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Own
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.checks import RolledAttribute
from campaign_ledger.domain.exi.events.characters import Challenged, Contested
from campaign_ledger.domain.exi.inputs import others
from campaign_ledger.domain.exi.modifiers import Mod, Why, declare_mod
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS
from campaign_ledger.domain.exi.state import audience
from campaign_ledger.domain.exi.stats import d24
from campaign_ledger.domain.exi.stats.profile import Profile, conscious


class Contest(Move):
    """Both roll, an NPC too. The higher total wins, and equals tie."""

    kind = "exi.contest"
    about = About(
        "Contest",
        "Two characters roll the same attribute, and the higher total wins.",
        "Ysolde Corvin strength",
        by="request",
        rolls=True,
    )

    who: Actor
    other: Annotated[Who, Own("OTHER", "Opponent", "They roll second.", choices=others)]
    attribute: RolledAttribute
    mod: Mod = None
    why: Why = None

    def decide(self, decision: Decision) -> None:
        me, other = (conscious(decision.campaign, each) for each in (self.who, self.other))
        attribute = ATTRIBUTE_WORDS.read(self.attribute)
        if self.who == self.other:
            raise Refused("exi.targets", "Name two different characters.")
        require_up(decision.campaign, self.other, but="exi")
        decision.record(Challenged(who=self.who, other=self.other, attribute=attribute))

        def total(one: Profile, against: Profile, *more: Modifier) -> int:
            parts = [*one.well_being(), *one.attribute_parts(attribute), *more]
            purpose = Purpose("exi.rivalry", one.who, against.who)
            seen_by = audience(decision.campaign, one.who)
            return d24.roll(decision, purpose, parts, at_least=None, seen_by=seen_by).total

        mod = declare_mod(decision, self.who, self.mod, self.why)
        lead = total(me, other, mod) - total(other, me)
        contested = Contested(
            who=self.who,
            other=self.other,
            result="success" if lead > 0 else "failure" if lead else "tie",
        )
        decision.record(contested)
