"""What is done to a running effect: concentrating, ending it, battering it, crossing a ward."""

from typing import Literal

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.fields import Reason, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.choices import Aim, Positive, Words
from campaign_ledger.domain.magic.contests import Contest, active, overcome, passive
from campaign_ledger.domain.magic.damage import attack, roll_damage
from campaign_ledger.domain.magic.effects import (
    break_concentration,
    disturb,
    effects_named,
    end_effect,
    figures,
    hold,
)
from campaign_ledger.domain.magic.events import EffectChanged, Worked
from campaign_ledger.domain.magic.hurdles import WARD_GRADE
from campaign_ledger.domain.magic.sheets import secrecy
from campaign_ledger.domain.magic.state import WORLD, Effect, active_creature, conscious_creature
from campaign_ledger.domain.messages import msg


class Exert(Move):
    """Fighting and running end concentration and invisibility."""

    kind = "magic.exert"
    who: Who
    how: Literal["fight", "run"]

    def decide(self, decision: Decision) -> None:
        conscious_creature(decision.campaign, self.who)
        decision.record(Worked(deed=self.how, who=self.who))
        disturb(decision, self.who)


class Concentrate(Move):
    """Take up one's own elemental or image again, which takes all attention; or let go."""

    kind = "magic.concentrate"
    who: Who
    effect: Words | None = None
    stop: bool = False

    def decide(self, decision: Decision) -> None:
        conscious_creature(decision.campaign, self.who)
        world, name = WORLD.of(decision.campaign), decision.campaign.name(self.who)
        own = [each for each in world.effects if each.caster == self.who]
        if self.stop:
            if not any(each.held for each in own):
                text = msg("{name} is not concentrating on anything.", name=name)
                raise Refused("magic.concentration", text)
            break_concentration(decision, self.who)
            return
        if any(each.who == self.who for each in world.prepared):
            text = msg("{name} is preparing a spell, and can attend to nothing else.", name=name)
            raise Refused("magic.concentration", text)
        idle = [each for each in own if each.held is False]
        effect = effects_named(decision.campaign, self.effect or "", idle)[0]
        break_concentration(decision, self.who)
        hold(decision, effect, True)


class End(Move):
    """A ward's maker takes it away. Any effect can be ended by the GM's word, with a reason."""

    kind = "magic.end"
    effect: Words
    by: Who | None = None
    reason: Reason | None = None

    def decide(self, decision: Decision) -> None:
        effects = effects_named(decision.campaign, self.effect, WORLD.of(decision.campaign).effects)
        if self.by:
            conscious_creature(decision.campaign, self.by)
        if not self.reason and (effects[0].inside is None or effects[0].caster != self.by):
            raise Refused(
                "magic.end",
                msg("Only a ward can be taken away, --by its maker. Else give the GM's --reason."),
            )
        for effect in effects:
            end_effect(decision, effect, "removed", self.reason)


class Batter(Move):
    """Damage to the body points of a STENMUR or a FORSEGLE, which ends when they are gone."""

    kind = "magic.batter"
    effect: Words
    damage: Positive

    def decide(self, decision: Decision) -> None:
        solid = [each for each in WORLD.of(decision.campaign).effects if each.figure("body")]
        effect = effects_named(decision.campaign, self.effect, solid)[0]
        left = effect.figure("body") - self.damage
        if left <= 0:
            end_effect(decision, effect, "destroyed")
            return
        others = (each for each in effect.figures if each.what != "body")
        battered = effect.model_copy(update={"figures": (*others, *figures(body=left))})
        decision.record(EffectChanged(effect=battered, what="body"))


class Cross(Move):
    """Crossing a ward, either way, is power points against ANTIMAGI E1.

    Through or not, the creature takes an ENERGISTRÅLE E1.
    """

    kind = "magic.cross"
    who: Who
    effect: Words | None = None

    def decide(self, decision: Decision) -> None:
        sheet = active_creature(decision.campaign, self.who)
        wards = [each for each in WORLD.of(decision.campaign).effects if each.inside is not None]
        ward = effects_named(decision.campaign, self.effect or "", wards)[0]
        contest = Contest(
            Purpose("magic.cross", self.who),
            active("power", sheet.value("power")),
            passive("grade", WARD_GRADE, ward.begun),
            secrecy(decision.campaign, self.who),
        )
        decision.record(Worked(deed="cross", who=self.who, aim=Aim(thing=ward.thing)))
        if overcome(decision, contest):
            move_across(decision, ward, self.who)
        damage = roll_damage(decision, ward.caster, WARD_GRADE)
        attack(decision, self.who, damage, "plain", "spell", ward.spell)


def move_across(decision: Decision, ward: Effect, who: str) -> None:
    before = ward.inside or ()
    inside = tuple(each for each in before if each != who) if who in before else (*before, who)
    decision.record(EffectChanged(effect=ward.model_copy(update={"inside": inside}), what="inside"))
