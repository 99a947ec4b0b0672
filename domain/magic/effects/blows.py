"""Damage from outside the magic chapter, and what spells and elementals do to a weapon's blow."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Input
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.magic.effects.damage import after, attack, roll_damage
from campaign_ledger.domain.magic.effects.endings import disturb, figures
from campaign_ledger.domain.magic.world import state
from campaign_ledger.domain.magic.world.choices import Aim, Amount, Words
from campaign_ledger.domain.magic.world.contests import active, roll_under
from campaign_ledger.domain.magic.world.events import DeedDone, Unaffected
from campaign_ledger.domain.magic.world.inputs import creatures
from campaign_ledger.domain.magic.world.sheet_values import SheetMove, secrecy
from campaign_ledger.domain.magic.world.spells import SUMMONS, Harmful

DAMAGE = Input("DAMAGE", "Damage", "The damage, before any protection.")


class Harm(SheetMove):
    """Less armour and VÆRN, unless told. With `by` or `weapon` it is a material weapon's blow."""

    kind = "magic.harm"
    about = About(
        "Harm",
        "Other damage, less armour and VÆRN.",
        "Zot 7 --heat",
        "Troll 6 --by Grum --weapon sword",
        rolls=True,
        gms_word=True,
    )

    damage: Annotated[Amount, DAMAGE]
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
        elif self.weapon and target.nature == "gnome":
            raise Refused(
                "magic.gnome",
                "Whoever hits a gnome rolls for the weapon. Name them with {field[magic.harm.by]}.",
            )
        decision.record(DeedDone(deed="attacked", who=self.by, aim=Aim(who=self.who)))
        if self.by:
            disturb(decision, self.by)
        if self.poison and target.grade:
            decision.record(Unaffected(aim=Aim(who=self.who), cause="immune"))
        elif not self.poison and (self.by or self.weapon):
            self._blow(decision, target)
        else:
            self._attack(decision, [])

    def _attack(self, decision: Decision, extra: list[Modifier]) -> int:
        harm: Harmful = "heat" if self.heat else "cold" if self.cold else "plain"
        armoured = not (self.no_armour or self.poison)
        who, damage, note = self.who, self.damage, self.weapon
        return attack(decision, who, damage, harm, "harmed", note, extra=extra, armoured=armoured)

    def _blow(self, decision: Decision, target: state.Creature) -> None:
        """Unless enchanted, a weapon does a sylph no harm and an undine half, rounded down."""
        enchanted = self._on_weapon(decision.campaign, "FORHEKSE VÅBEN")
        if target.nature == "sylph" and not enchanted:
            decision.record(Unaffected(aim=Aim(who=self.who), cause="immune"))
            return
        extra = [
            Modifier(amount=each.figure("damage"), reason=reason, entry=each.begun)
            for each, reason in (
                (enchanted, "magic.enchanted"),
                (self._on_weapon(decision.campaign, "FORBANDE VÅBEN"), "magic.cursed"),
            )
            if each
        ]
        if hot := self._on_weapon(decision.campaign, SUMMONS["salamander"]):
            heat = roll_damage(decision, self.by or hot.caster, hot.figure("heat"))
            extra.append(Modifier(amount=heat, reason="magic.heated", entry=hot.begun))
        if target.nature == "undine" and not enchanted:
            whole = after(self.damage, extra)
            extra.append(Modifier(amount=whole // 2 - whole, reason="magic.halved"))
        self._wear(decision, target, self._attack(decision, extra))

    def _wear(self, decision: Decision, target: state.Creature, dealt: int) -> None:
        """A salamander burns the weapon for E d6; a gnome gives it the same damage back, unless
        the attacker rolls d100 ≤ 5 × PSY.
        """
        if target.nature == "salamander" and target.grade:
            dealt = roll_damage(decision, self.who, target.grade)
        elif target.nature == "gnome" and self.by:
            basis = [active("psy", state.creature(decision.campaign, self.by).value("psy"))]
            purpose = Purpose("magic.spare-weapon", self.by, self.who)
            if roll_under(decision, purpose, basis, secrecy(decision.campaign, self.by)):
                return
        else:
            return
        weapon = Aim(who=self.by, thing=self.weapon)
        decision.record(DeedDone(deed="weapon-damaged", aim=weapon, figures=figures(harm=dealt)))

    def _on_weapon(self, campaign: Campaign, spell: str) -> state.Effect | None:
        """A spell on a named weapon follows it; one on a bearer holds for whatever they wield."""
        found = (
            each
            for each in state.WORLD.of(campaign).effects
            if each.spell == spell and not each.is_elemental and self._wields(each)
        )
        return max(found, key=lambda each: each.grade, default=None)

    def _wields(self, effect: state.Effect) -> bool:
        if effect.thing is None:
            return self.by is not None and effect.on == self.by
        return state.same_thing(effect.thing, self.weapon) and (
            self.by is None or effect.on in (None, self.by)
        )
