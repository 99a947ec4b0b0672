"""What is done to a running effect: concentrating, ending it, battering it, crossing a ward."""

from collections.abc import Callable
from typing import Annotated, Literal

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.magic.effects import endings
from campaign_ledger.domain.magic.effects.damage import Damage, damage_of, deal_damage, roll_damage
from campaign_ledger.domain.magic.effects.lookup import effects_named
from campaign_ledger.domain.magic.world import contests, state
from campaign_ledger.domain.magic.world.choices import Aim, Words
from campaign_ledger.domain.magic.world.events import DeedDone, EffectChanged
from campaign_ledger.domain.magic.world.inputs import GmsWord
from campaign_ledger.domain.magic.world.sheet_values import secrecy
from campaign_ledger.domain.magic.world.state import WORLD, Effect


def _running(campaign: Campaign, who: str = "") -> list[Effect]:
    return list(WORLD.of(campaign).effects)


def _idle(campaign: Campaign, who: str) -> list[Effect]:
    return [each for each in _running(campaign) if each.caster == who and each.held is False]


def _solid(campaign: Campaign, who: str = "") -> list[Effect]:
    return [each for each in _running(campaign) if each.figure("body")]


def _wards(campaign: Campaign, who: str = "") -> list[Effect]:
    return [each for each in _running(campaign) if each.inside is not None]


def _one_of(effects: Callable[[Campaign, str], list[Effect]], spelling: str = "EFFECT") -> Input:
    def choices(draft: Draft) -> list[str]:
        """Each cast by its spell, or by its number where the spell would not tell it apart."""
        casts = {each.begun: each.spell for each in effects(draft.campaign, draft.who)}
        spells = list(casts.values())
        return [spell if spells.count(spell) == 1 else f"#{n}" for n, spell in casts.items()]

    return Own(
        spelling,
        "Effect",
        "A running effect: its number, its spell, or what it is on.",
        choices=choices,
        tries=True,
    )


class Exert(Move):
    """Fighting and running end concentration and invisibility."""

    kind = "magic.exert"
    about = About(
        "Fight or run",
        "Someone fights or runs, which ends concentration and invisibility.",
        "Zot run",
        by="actor",
    )

    who: Actor
    how: Annotated[Literal["fight", "run"], Own("fight|run", "Action", "Which of the two.")]

    def decide(self, decision: Decision) -> None:
        state.conscious_creature(decision.campaign, self.who)
        decision.record(DeedDone(deed=self.how, who=self.who))
        endings.disturb(decision, self.who)


class Concentrate(Move):
    """Take up one's own elemental or image again, which takes all attention; or let go."""

    kind = "magic.concentrate"
    about = About(
        "Concentrate",
        "Take up an idle elemental or a still image again.",
        "Zot",
        "Zot --stop",
        by="actor",
    )

    who: Actor
    effect: Annotated[Words | None, _one_of(_idle, "--effect EFFECT")] = None
    stop: Annotated[bool, Own("--stop", "Stop", "Stop concentrating instead.", tries=[True])] = (
        False
    )

    def decide(self, decision: Decision) -> None:
        state.conscious_creature(decision.campaign, self.who)
        world, name = WORLD.of(decision.campaign), decision.campaign.name(self.who)
        if self.stop:
            if not any(each.held for each in world.effects if each.caster == self.who):
                raise Refused(
                    "magic.concentration", "{name} is not concentrating on anything.", name=name
                )
            endings.break_concentration(decision, self.who)
            return
        if any(each.who == self.who for each in world.prepared):
            raise Refused(
                "magic.concentration",
                "{name} is preparing a spell, and can attend to nothing else.",
                name=name,
            )
        idle = _idle(decision.campaign, self.who)
        effect = effects_named(decision.campaign, self.effect or "", idle)[0]
        endings.break_concentration(decision, self.who)
        endings.hold(decision, effect, True)


class End(Move):
    """A ward's maker takes it away. Any effect can be ended by the GM's word, with a reason."""

    kind = "magic.end"
    about = About(
        "End an effect",
        "A ward's maker takes it away, or the GM ends any effect.",
        "BESKYTTELSE --by Ylva",
        by="actor",
    )

    effect: Annotated[Words, _one_of(_running)]
    by: Annotated[Who | None, Input("--by NAME", "Maker", "The ward's maker.", actor=True)] = None
    reason: GmsWord = None

    def decide(self, decision: Decision) -> None:
        effects = effects_named(decision.campaign, self.effect, _running(decision.campaign))
        if self.by:
            state.conscious_creature(decision.campaign, self.by)
        if not self.reason and (effects[0].inside is None or effects[0].caster != self.by):
            raise Refused(
                "magic.end",
                "Only a ward can be taken away, with its maker named in {field[magic.end.by]}. "
                "Else give the GM's {field[magic.end.reason]}.",
            )
        for effect in effects:
            endings.end_effect(decision, effect, "removed", self.reason)


class Batter(Move):
    """Damage to the body points of a STENMUR or a FORSEGLE, which ends when they are gone."""

    kind = "magic.batter"
    about = About(
        "Batter",
        "Damage a STENMUR or a FORSEGLE.",
        "STENMUR 15",
        "STENMUR 2d6",
        rolls=True,
        gms_word=True,
    )

    effect: Annotated[Words, _one_of(_solid)]
    damage: Damage

    def decide(self, decision: Decision) -> None:
        effect = effects_named(decision.campaign, self.effect, _solid(decision.campaign))[0]
        if self.damage == 0:
            raise BadInput("A damage of 0 changes nothing.")
        left = effect.figure("body") - damage_of(decision, self.damage, None)
        if left <= 0:
            endings.end_effect(decision, effect, "destroyed")
            return
        others = (each for each in effect.figures if each.what != "body")
        battered = effect.model_copy(update={"figures": (*others, *endings.figures(body=left))})
        decision.record(EffectChanged(effect=battered, what="body"))


class Cross(Move):
    """Crossing a ward, either way, is power points against ANTIMAGI E1.

    Through or not, the creature takes an ENERGISTRÅLE E1.
    """

    kind = "magic.cross"
    about = About(
        "Cross a ward",
        "Someone tries to enter or leave a BESKYTTELSE.",
        "Grum",
        by="request",
        rolls=True,
    )

    who: Actor
    effect: Annotated[Words | None, _one_of(_wards, "--effect EFFECT")] = None

    def decide(self, decision: Decision) -> None:
        sheet = state.active_creature(decision.campaign, self.who)
        wards = _wards(decision.campaign)
        ward = effects_named(decision.campaign, self.effect or "", wards)[0]
        contest = contests.Contest(
            Purpose("magic.cross", self.who),
            contests.active("power", sheet.value("power")),
            contests.passive("grade", contests.WARD_GRADE, ward.begun),
            secrecy(decision.campaign, self.who),
        )
        decision.record(DeedDone(deed="cross", who=self.who, aim=Aim(thing=ward.thing)))
        if decision.revision >= state.SECOND_RULES:
            endings.break_rest(decision, self.who)
        if contests.overcome(decision, contest):
            move_across(decision, ward, self.who)
        if decision.revision >= state.SECOND_RULES:
            decision.record(DeedDone(deed="beam", who=ward.caster, aim=Aim(who=self.who)))
        damage = roll_damage(decision, ward.caster, contests.WARD_GRADE)
        deal_damage(decision, self.who, damage, "plain", "spell", ward.spell)


def move_across(decision: Decision, ward: Effect, who: str) -> None:
    before = ward.inside or ()
    inside = tuple(each for each in before if each != who) if who in before else (*before, who)
    decision.record(EffectChanged(effect=ward.model_copy(update={"inside": inside}), what="inside"))
