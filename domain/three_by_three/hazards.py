"""Harm that has no attacker."""

from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, OptionalReason
from campaign_ledger.domain.engine.fields import Number, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.three_by_three import blows, events, state
from campaign_ledger.domain.three_by_three.armoury import HarmName, WeaponClass, require_class
from campaign_ledger.domain.three_by_three.endings import end_decided_fights
from campaign_ledger.domain.three_by_three.hits import after_soak, change_hits
from campaign_ledger.domain.three_by_three.state import ARENA, DIE, Weapon
from campaign_ledger.domain.three_by_three.vocabulary import HARMS


def _standing(draft: Draft) -> list[str]:
    return [who for who in ARENA.of(draft.campaign).fighters if state.has_hits(draft.campaign, who)]


class Harm(Move):
    """Nothing rolls to hit or to dodge. Each victim has damage dice and a soak of their own."""

    kind = "3x3.harm"
    about = About(
        "Grenade, fall or fire",
        "Deal harm that has no attacker and no roll to hit.\n\nFaces go: damage and then soak, "
        "for each victim in the order named.",
        'Boris Ghoul --class 2 --harm blast --reason "A grenade"',
        rolls=True,
    )

    victims: Annotated[
        tuple[Who, ...],
        Field(min_length=1),
        Input("NAME...", "Victims", "Who is harmed.", choices=_standing),
    ]
    harm_class: WeaponClass
    harm: HarmName
    bonus: Annotated[Number, Input("--bonus N", "Bonus", "Added once to damage.")] = 0
    reason: OptionalReason = None

    def decide(self, decision: Decision) -> None:
        require_class(self.harm_class)
        # A soak asks only for a weapon's class and harm, so the kind is arbitrary.
        source = Weapon(self.harm_class, "ranged", HARMS.read(self.harm), self.bonus)
        for who in self.victims:
            state.standing_fighter(decision.campaign, who)
            if self.victims.count(who) > 1:
                raise Refused(
                    "3x3.harm", "{name} is named twice.", name=decision.campaign.name(who)
                )
        decision.record(
            events.HazardStruck(
                victims=self.victims, harm=source.harm, dice=self.harm_class, note=self.reason
            )
        )
        bonus = [Modifier(amount=self.bonus, reason="3x3.bonus")]
        for who in self.victims:
            rolled = decision.check(Purpose("3x3.hazard", who), [DIE] * self.harm_class, bonus)
            soak = blows.soak_of(decision.campaign, state.fighter(decision.campaign, who), source)
            damage = after_soak(decision, who, soak, blows.damage_from(rolled.total))
            change_hits(decision, who, -damage, source.harm, self.reason)
        end_decided_fights(decision)
