"""Using up an item, on oneself or on others."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.sheets import ItemUsed
from campaign_ledger.domain.exi.inputs import Targets, names, ready
from campaign_ledger.domain.exi.inventory.things import THING, owned
from campaign_ledger.domain.exi.rounds import require_round
from campaign_ledger.domain.exi.stats.effects import require_own_form, require_targets, take_effect
from campaign_ledger.domain.messages import msg


def _usable(draft: Draft) -> list[str]:
    me = ready(draft, or_just_after=True)
    return names(each for each in me.sheet.items if (each.at_hand if me.fighting else each.count))


class UseItem(Move):
    """In a fight it is used in the owner's round, before or after the attack, at no cost."""

    kind = "exi.use"
    about = About(
        "Use an item",
        "Use up one item. In a fight it needs one's own round, and does not spend it.",
        "Corvin Salve Ysolde",
        by="request",
    )

    who: Actor
    item: Annotated[Label, THING.as_own(choices=_usable)]
    targets: Targets = ()
    after: Annotated[
        bool | None,
        Own(
            "--after-attack",
            "After the attack",
            "In the round just played, before the next fighter acts.",
            tries=[True],
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        me = require_round(
            decision.campaign, self.who, or_at_peace=True, or_just_after=bool(self.after)
        )
        require_own_form(me)
        item = owned(me, self.item, me.sheet.items, "exi.items")
        effect = item.effect
        if not item.count:
            raise Refused("exi.items", "“{what}” has run out.", what=item.name)
        if me.fighting and not item.at_hand:
            raise Refused(
                "exi.items",
                "“{what}” is not one of the usable items in this fight.",
                what=item.name,
            )
        if effect and effect.harms and not self.targets:
            raise Refused("exi.targets", "“{what}” does harm. Name a target.", what=item.name)
        targets = self.targets or (self.who,)
        require_targets(me, item, targets, item.targets)
        left = None if me.figure.npc else item.count - 1
        decision.record(ItemUsed(who=self.who, item=item.name, targets=targets, left=left))
        if effect:
            for target in targets:
                take_effect(decision, self.who, target, item.name, effect)
            conclude(decision, targets)
        else:
            decision.warn(msg("“{what}” has no effect, so it is only used up.", what=item.name))
