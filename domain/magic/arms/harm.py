"""Damage from outside the magic chapter."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.magic.arms.blows import Blow
from campaign_ledger.domain.magic.arms.weapon_spells import Wielded
from campaign_ledger.domain.magic.effects.damage import Damage, damage_of, deal_damage
from campaign_ledger.domain.magic.effects.endings import disturb, require_up_elsewhere
from campaign_ledger.domain.magic.world import state
from campaign_ledger.domain.magic.world.choices import Aim, Words
from campaign_ledger.domain.magic.world.events import DeedDone, Unaffected
from campaign_ledger.domain.magic.world.inputs import creatures
from campaign_ledger.domain.magic.world.sheet_values import SheetMove
from campaign_ledger.domain.magic.world.spells import Harmful


class Harm(SheetMove):
    """Less armour and VÆRN, unless told. With `by` or `weapon` it is a material weapon's blow."""

    kind = "magic.harm"
    about = About(
        "Harm",
        "Other damage, less armour and VÆRN.",
        "Zot 7 --heat",
        "Troll 1d8+1 --by Grum --weapon sword",
        rolls=True,
        gms_word=True,
    )

    damage: Damage
    heat: Annotated[bool, Input("--heat", "Heat", "Heat: MODSTANDSKRAFT helps.")] = False
    cold: Annotated[bool, Input("--cold", "Cold", "Cold: MODSTANDSKRAFT helps.")] = False
    poison: Annotated[
        bool, Input("--poison", "Poison", "Poison: no armour helps, and elementals are immune.")
    ] = False
    no_armour: Annotated[
        bool, Input("--no-armour", "Ignore armour", "Armour and VÆRN are no help.")
    ] = False
    by: Annotated[
        Who | None, Input("--by NAME", "Attacker", "Who strikes with a weapon.", choices=creatures)
    ] = None
    weapon: Annotated[
        Words | None, Input("--weapon TEXT", "Weapon", "The weapon, so that spells on it count.")
    ] = None

    def decide(self, decision: Decision) -> None:
        target = state.active_creature(decision.campaign, self.who)
        if self.heat + self.cold + self.poison > 1:
            raise BadInput(
                "Give only one of {field[magic.harm.heat]}, {field[magic.harm.cold]} and "
                "{field[magic.harm.poison]}."
            )
        if self.by:
            state.conscious_creature(decision.campaign, self.by)
            require_up_elsewhere(decision, self.by)
        elif self.weapon and target.nature == "gnome":
            raise Refused(
                "magic.gnome",
                "Whoever hits a gnome rolls for the weapon. Name them with {field[magic.harm.by]}.",
            )
        decision.record(DeedDone(deed="attacked", who=self.by, aim=Aim(who=self.who)))
        if self.by:
            disturb(decision, self.by)
        damage = damage_of(decision, self.damage, self.who)
        harm: Harmful = "heat" if self.heat else "cold" if self.cold else "plain"
        armoured = not (self.no_armour or self.poison)
        if self.poison and target.grade:
            decision.record(Unaffected(aim=Aim(who=self.who), cause="immune"))
        elif not self.poison and (self.by or self.weapon):
            wielded = Wielded(decision.campaign, self.by, self.weapon, decision.revision)
            if decision.revision >= state.SECOND_RULES:
                wielded.tell_unused(decision)
            Blow(wielded, self.who, harm=harm, armoured=armoured).land(decision, damage)
        else:
            deal_damage(decision, self.who, damage, harm, "harmed", self.weapon, armoured=armoured)
