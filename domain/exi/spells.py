"""Spells, in a fight or outside one, and altered forms."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.game import require_up
from campaign_ledger.domain.engine.lookup import pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.characters import Tried
from campaign_ledger.domain.exi.inputs import Targets, actor, names, ready
from campaign_ledger.domain.exi.modifiers import Mod, Why, declare_mod
from campaign_ledger.domain.exi.rounds import draining_beside, require_mortal, require_round
from campaign_ledger.domain.exi.rulings import SECOND_RULES
from campaign_ledger.domain.exi.sheets.sheet import Spell
from campaign_ledger.domain.exi.sheets.words import OFF, is_off
from campaign_ledger.domain.exi.stats import effects
from campaign_ledger.domain.exi.stats.d24 import roll_feat, spell_parts
from campaign_ledger.domain.exi.stats.profile import Profile, conscious, living, part
from campaign_ledger.domain.messages import msg


def _spells(draft: Draft) -> list[str]:
    return names(ready(draft).sheet.spells)


class Cast(Move):
    """It succeeds from its difficulty up. In a fight it takes the round."""

    kind = "exi.spell"
    about = About(
        "Cast a spell",
        "Cast a spell, in one's own round or outside a fight.",
        'Ysolde "Still water" Corvin',
        by="request",
        rolls=True,
    )

    who: Actor
    spell: Annotated[Label, Own("SPELL", "Spell", "The spell's name.", choices=_spells)]
    targets: Targets = ()
    mod: Mod = None
    why: Why = None

    def decide(self, decision: Decision) -> None:
        me = require_round(decision.campaign, self.who, or_at_peace=True)
        effects.require_own_form(me)
        missing = msg("{name} has no spell “{typed}”.", name=me.name, typed=self.spell)
        spell = pick(self.spell, me.sheet.spells, "exi.spell", missing)
        targets = self._targets(decision, me, spell)
        decision.record(Tried(who=self.who, what="spell", name=spell.name, targets=targets))
        mod = declare_mod(decision, self.who, self.mod, self.why)
        opposed = targets if spell.opposition or spell.combat_opposition else ()
        parts = [*spell_parts(me, spell), *_resistance(decision.campaign, spell, opposed), mod]
        success = roll_feat(decision, self.who, spell, parts, *opposed)
        if success and spell.effect:
            for target in targets:
                effects.take_effect(decision, self.who, target, spell.name, spell.effect)
        conclude(decision, targets if success else (), spent=self.who)

    def _targets(self, decision: Decision, me: Profile, spell: Spell) -> tuple[str, ...]:
        """With none named, a spell that does no harm acts on the caster."""
        on_self = not spell.targets or (spell.effect and not spell.effect.harms)
        targets = self.targets or ((self.who,) if on_self else ())
        most = 1 if targets == (self.who,) else spell.targets
        effects.require_targets(me, spell, targets, most)
        if spell.effect and (spell.effect.damage or spell.effect.period == "round"):
            require_mortal(decision.campaign, targets)
        require_mortal(decision.campaign, draining_beside(decision.campaign, self.who))
        if spell.effect and not targets:
            decision.warn(msg("No target is named, so the spell changes nobody's sheet."))
        return targets


def _resistance(campaign: Campaign, spell: Spell, targets: tuple[str, ...]) -> list[Modifier]:
    """The highest opposition, or combat opposition, among the targets."""
    foes = [Profile(campaign, each) for each in targets]
    if foes and (attribute := spell.opposition):
        return [part(-max(each.opposition(attribute) for each in foes), "npc-opposition")]
    if foes and (attribute := spell.combat_opposition):
        return [part(-max(each.combat_opposition(attribute) for each in foes), "combat-opposition")]
    return []


def _other_forms(draft: Draft) -> list[str]:
    me = actor(draft)
    others = names(each for each in me.sheet.forms if each != me.form)
    return [OFF, *others] if me.form else others


class ChangeForm(Move):
    """`form` is `off` to change back. It costs no round."""

    kind = "exi.form"
    about = About(
        "Change form",
        "Take an altered form, twice a day, or change back.",
        "Ysolde Otter",
        "Ysolde off",
        by="request",
    )

    who: Actor
    form: Annotated[
        Label, Own("FORM|off", "Form", "One of the sheet's forms.", choices=_other_forms)
    ]
    extra: Annotated[
        bool,
        Input(
            "--extra", "Extra change", "Allow it beyond twice a day.", tries=[True], gms_word=True
        ),
    ] = False

    def decide(self, decision: Decision) -> None:
        if not is_off(self.form):
            me = conscious(decision.campaign, self.who)
            if decision.revision >= SECOND_RULES:
                require_up(decision.campaign, self.who, but="exi")
            form = effects.form_open_to(me, self.form, extra=self.extra)
            effects.change_form(decision, self.who, form)
        elif (me := living(decision.campaign, self.who)).figure.form:
            effects.change_form(decision, self.who, None)
        else:
            raise Refused("exi.form", "{name} is in no altered form.", name=me.name)
