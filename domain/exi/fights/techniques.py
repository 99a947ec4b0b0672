"""Techniques: a roll of their own in place of the comparison, and no d6."""

from contextlib import suppress
from itertools import combinations, pairwise
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Own
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused, SecretNeeded
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.characters import Tried
from campaign_ledger.domain.exi.fights.weapons import require_armed, shoot
from campaign_ledger.domain.exi.inputs import Characters, actor, foes, names, ready
from campaign_ledger.domain.exi.modifiers import Mod, Why, declare_mod
from campaign_ledger.domain.exi.rounds import require_foe, require_round
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.sheet import HEIGHTS_CM, Technique
from campaign_ledger.domain.exi.state import figure
from campaign_ledger.domain.exi.stats.d24 import roll_feat, technique_parts, technique_weapon
from campaign_ledger.domain.exi.stats.effects import require_own_form, take_effect
from campaign_ledger.domain.exi.stats.health import change_health, strike
from campaign_ledger.domain.exi.stats.profile import Profile
from campaign_ledger.domain.messages import msg


def _known(draft: Draft) -> list[str]:
    return names(ready(draft).sheet.techniques)


def _line_ups(draft: Draft) -> list[tuple[str, ...]]:
    """The targets to try: each foe, or for a `multi` technique each pair of foes, struck in turn.
    If any choice of targets is legal, one of these is.
    """
    with suppress(SecretNeeded):
        technique = named(draft.values.get("technique", ""), actor(draft).sheet.techniques)
        if technique and technique.kind == "multi":
            blows = len(technique.blows)
            return [(pair * blows)[:blows] for pair in combinations(foes(draft), 2)]
    return [(each,) for each in foes(draft)]


class UseTechnique(Move):
    """It succeeds from its difficulty up. A failure only spends the round."""

    kind = "exi.technique"
    about = About(
        "Use a technique",
        "Use a technique, in one's own round.",
        'Ysolde "Two tides" Raider',
        by="request",
        rolls=True,
    )

    who: Actor
    technique: Annotated[
        Label, Own("TECHNIQUE", "Technique", "The technique's name.", choices=_known)
    ]
    targets: Annotated[
        Characters,
        Own(
            "TARGET...",
            "Targets",
            "One, or against several foes one for each blow.",
            choices=foes,
            tries=_line_ups,
        ),
    ]
    mod: Mod = None
    why: Why = None

    def decide(self, decision: Decision) -> None:
        me = require_round(decision.campaign, self.who)
        require_own_form(me)
        missing = msg("{name} has no technique “{typed}”.", name=me.name, typed=self.technique)
        technique = pick(self.technique, me.sheet.techniques, "exi.technique", missing)
        weapon = _weapon_for(me, technique)
        self._require_targets(decision, me, technique)
        decision.record(
            Tried(who=self.who, what="technique", name=technique.name, targets=self.targets)
        )
        shoot(decision, me, weapon)
        mod = declare_mod(decision, self.who, self.mod, self.why)
        success = roll_feat(decision, self.who, technique, [*technique_parts(me, technique), mod])
        if success:
            self._carry_out(decision, technique, weapon)
        conclude(decision, self.targets if success else (), spent=self.who)

    def _require_targets(self, decision: Decision, me: Profile, technique: Technique) -> None:
        if technique.kind != "multi" and len(self.targets) != 1:
            raise Refused("exi.targets", "“{what}” has one target.", what=technique.name)
        if technique.kind == "multi" and (
            len(self.targets) != len(technique.blows)
            or any(one == other for one, other in pairwise(self.targets))
        ):
            raise Refused(
                "exi.targets",
                "Name one target for each blow of “{what}”, and never the same one twice in a row.",
                what=technique.name,
            )
        for target in dict.fromkeys(self.targets):
            _require_fit(decision, me, require_foe(me.campaign, me.who, target), technique)

    def _carry_out(self, decision: Decision, technique: Technique, weapon: Weapon) -> None:
        """Every blow is struck before anyone falls, so their number tells nothing of health."""
        first = self.targets[0]
        if technique.kind == "execution":
            health = figure(decision.campaign, first).health.now
            change_health(decision, first, -health, "executed", technique.name)
        for index, times in enumerate(technique.blows):
            target = self.targets[index] if technique.kind == "multi" else first
            strike(decision, self.who, target, weapon, times, technique.name)
        if technique.effect:
            take_effect(decision, self.who, first, technique.name, technique.effect, for_fight=True)


def _weapon_for(me: Profile, technique: Technique) -> Weapon:
    weapon = technique_weapon(me, technique)
    if weapon is None:
        require_armed(me)
        raise Refused(
            "exi.technique",
            "“{what}” needs a weapon of the kind “{kind}”, and {name} has none at hand.",
            what=technique.name,
            kind=technique.weapon,
            name=me.name,
        )
    if weapon.attribute not in technique.attributes:
        raise Refused(
            "exi.technique",
            "“{what}” does not rest on the attribute of “{weapon}”.",
            what=technique.name,
            weapon=weapon.name,
        )
    return weapon


def _require_fit(decision: Decision, me: Profile, foe: Profile, technique: Technique) -> None:
    """A technique is for one shape of foe, and a greatest difference in height."""
    what, form = technique.name, foe.form
    if ((form and form.shape) or foe.sheet.shape) != technique.shape:
        raise Refused(
            "exi.technique",
            "“{what}” is for foes of another shape than {name}.",
            what=what,
            name=foe.name,
        )
    mine, theirs = me.sheet.height_cm, (form and form.height_cm) or foe.sheet.height_cm
    if not mine or not theirs:
        decision.warn(msg("A sheet has no height_cm, so the difference in height is not checked."))
    elif abs(mine - theirs) > HEIGHTS_CM[technique.height]:
        raise Refused(
            "exi.technique",
            "{name} and {other} differ too much in height for “{what}”.",
            name=me.name,
            other=foe.name,
            what=what,
        )
    elif abs(mine - theirs) > HEIGHTS_CM["large"] and not technique.ability:
        decision.warn(msg("Across more than 1 m of height, the GM asks for a fitting ability."))
