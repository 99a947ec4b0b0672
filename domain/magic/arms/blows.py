"""A material weapon's blow, and what spells and elementals do to it."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.magic.arms.weapon_spells import ENCHANT, HEAT, Wielded
from campaign_ledger.domain.magic.effects.damage import after, deal_damage, roll_damage
from campaign_ledger.domain.magic.effects.endings import figures
from campaign_ledger.domain.magic.world.choices import Aim
from campaign_ledger.domain.magic.world.contests import active, roll_under
from campaign_ledger.domain.magic.world.events import DeedDone, Unaffected
from campaign_ledger.domain.magic.world.sheet_values import secrecy
from campaign_ledger.domain.magic.world.spells import Harmful
from campaign_ledger.domain.magic.world.state import creature


class Blow(NamedTuple):
    """Unless enchanted, a weapon does a sylph no harm and an undine half, rounded down."""

    wielded: Wielded
    target: str
    added: Sequence[Modifier] = ()
    harm: Harmful = "plain"
    armoured: bool = True
    secret_of: str | None = None
    """Whose sheet the damage comes from."""

    @property
    def campaign(self) -> Campaign:
        return self.wielded.campaign

    @property
    def is_harmless(self) -> bool:
        return self._is_resisted_by("sylph")

    def extras(self, damage: int, heat: int = 0) -> list[Modifier]:
        """All that counts before any protection. `heat` is what a heated weapon's die gave."""
        extra = [*self.added, *self.wielded.modifiers("damage")]
        if hot := self.wielded.under(HEAT):
            extra.append(Modifier(amount=heat, reason="magic.heated", entry=hot.begun))
        if self._is_resisted_by("undine"):
            whole = after(damage, extra)
            extra.append(Modifier(amount=whole // 2 - whole, reason="magic.halved"))
        return extra

    def land(self, decision: Decision, damage: int) -> None:
        if self.is_harmless:
            decision.record(Unaffected(aim=Aim(who=self.target), cause="immune"))
            return
        hot = self.wielded.under(HEAT)
        heat = hot and roll_damage(decision, self.wielded.by or hot.caster, hot.figure("heat"))
        dealt = deal_damage(
            decision,
            self.target,
            damage,
            self.harm,
            "harmed",
            self.wielded.weapon,
            extra=self.extras(damage, heat or 0),
            armoured=self.armoured,
            secret_of=self.secret_of,
        )
        self._wear(decision, dealt)

    def _is_resisted_by(self, nature: str) -> bool:
        is_one = creature(self.campaign, self.target).nature == nature
        return is_one and not self.wielded.under(ENCHANT)

    def _wear(self, decision: Decision, dealt: int) -> None:
        """A salamander burns the weapon for E d6; a gnome gives it the same damage back, unless
        the attacker rolls d100 ≤ 5 × PSY.
        """
        target, by = creature(self.campaign, self.target), self.wielded.by
        if target.nature == "salamander" and target.grade:
            dealt = roll_damage(decision, self.target, target.grade)
        elif target.nature == "gnome" and by:
            basis = [active("psy", creature(decision.campaign, by).value("psy"))]
            purpose = Purpose("magic.spare-weapon", by, self.target)
            if roll_under(decision, purpose, basis, secrecy(decision.campaign, by)):
                return
        else:
            return
        weapon = Aim(who=by, thing=self.wielded.weapon)
        decision.record(DeedDone(deed="weapon-damaged", aim=weapon, figures=figures(harm=dealt)))
