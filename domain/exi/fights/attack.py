"""An attack: the weapon, the comparison and the damage."""

from collections.abc import Mapping
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.game import down_in
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.fights import (
    Attacked,
    Clashed,
    Compared,
    DieShared,
    Manner,
    Outcome,
)
from campaign_ledger.domain.exi.fights.clash import Clash, Effort, clash_of
from campaign_ledger.domain.exi.fights.weapons import require_ammunition, shoot, weapon_named
from campaign_ledger.domain.exi.inputs import actor, foes, names
from campaign_ledger.domain.exi.modifiers import Mod, Why, declare_mod
from campaign_ledger.domain.exi.rounds import require_foe, require_round
from campaign_ledger.domain.exi.rulings import DAMAGE_DIE, SECOND_RULES, TIE, first_die_deals
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.words import ATTRIBUTE_WORDS, ATTRIBUTES, Attribute, class_of
from campaign_ledger.domain.exi.state import WORLD, audience
from campaign_ledger.domain.exi.stats.d24 import OPPOSITIONS, roll
from campaign_ledger.domain.exi.stats.health import SCALE, strike
from campaign_ledger.domain.exi.stats.profile import Profile


def _weapons(draft: Draft) -> list[str]:
    me = actor(draft)
    return names([*me.weapons, me.bare])


def _defences(draft: Draft) -> tuple[Attribute, ...]:
    using = ATTRIBUTE_WORDS.find(draft.values.get("using") or "")
    return class_of(using) if using else ATTRIBUTES


class Attack(Move):
    """The winner deals damage × the scale − the loser's armour. An ambush goes straight to that."""

    kind = "exi.attack"
    about = About(
        "Attack",
        "Attack, in one's own round. The dice are the d24 or d24s, then a d6 for any damage.",
        "Ysolde Raider --using agility",
        "Raider Ysolde --using strength --defend endurance --dice 12,3",
        by="request",
        rolls=True,
    )

    who: Actor
    target: Annotated[Who, Own("TARGET", "Target", "Who is attacked.", choices=foes)]
    using: Annotated[
        Label | None,
        Own(
            "--using ATTRIBUTE",
            "Attack with",
            "The attribute of the attack.",
            choices=ATTRIBUTES,
            tries=["strength"],
        ),
    ] = None
    defend: Annotated[
        Label | None,
        Input(
            "--defend ATTRIBUTE",
            "Defend with",
            "Of the same class. An NPC can choose by itself.",
            choices=_defences,
            completes=ATTRIBUTES,
            tries=["strength"],
        ),
    ] = None
    weapon: Annotated[
        Label | None,
        Own(
            "--with WEAPON|hands",
            "Weapon",
            "Otherwise the first that is not ranged.",
            choices=_weapons,
        ),
    ] = None
    opposition: Annotated[
        Number,
        Input(
            "--opposition N", "Opposition", "For range, in a shot or a throw.", choices=OPPOSITIONS
        ),
    ] = 0
    ambush: Annotated[bool, Input("--ambush", "Ambush", "Go straight to the damage.")] = False
    manner: Annotated[
        Manner | None,
        Own("--throw", "Throw", "Throw a melee weapon, at −5.", sets="throw"),
        Own("--stab", "Stab", "Stab with a missile, at −5.", sets="stab"),
    ] = None
    close: Annotated[
        bool | None,
        Input("--close", "At close quarters", "A shot or a throw that can be counterattacked."),
    ] = None
    mod: Mod = None
    why: Why = None

    def left_to(self, campaign: Campaign) -> tuple[str, str] | None:
        foe = WORLD.of(campaign).figures.get(self.target)
        settled = self.defend or self.ambush or foe is None or foe.npc
        return None if settled else (self.target, "defend")

    def decide(self, decision: Decision) -> None:
        me = require_round(decision.campaign, self.who)
        foe = require_foe(decision.campaign, self.who, self.target)
        using = ATTRIBUTE_WORDS.read(self.using) if self.using else None
        defend = ATTRIBUTE_WORDS.read(self.defend) if self.defend else None
        self._require_ambush_or_attribute(decision, foe, using)
        using = None if self.ambush else using
        weapon = self._wield(decision, me, using)
        mod = declare_mod(decision, self.who, self.mod, self.why)
        outcome: Outcome = "hit"
        first_faces: dict[str, int] = {}
        if using:
            clash = clash_of(
                me,
                foe,
                weapon,
                using,
                defend,
                manner=self.manner,
                opposition=self.opposition,
                close=bool(self.close),
                more=[mod],
                revision=decision.revision,
            )
            outcome, first_faces = self._compare(decision, clash)
        decision.record(Clashed(who=self.who, target=self.target, result=outcome))
        touched = []
        if outcome == "hit":
            _deal(decision, self.who, self.target, weapon, first_faces)
            touched.append(self.target)
        elif outcome == "counterattack":
            _deal(decision, self.target, self.who, foe.usual_weapon, first_faces)
            touched.append(self.who)
        conclude(decision, touched, spent=self.who)

    def _require_ambush_or_attribute(
        self, decision: Decision, foe: Profile, using: Attribute | None
    ) -> None:
        if using is None and not self.ambush:
            raise BadInput(
                "Give the attribute of the attack with {field[exi.attack.using]}, "
                "or add {field[exi.attack.ambush]}."
            )
        if self.ambush and self.opposition:
            raise Refused(
                "exi.opposition", "An ambush has no d24. Leave out {field[exi.attack.opposition]}."
            )
        if self.ambush and self.mod:
            raise Refused(
                "exi.opposition", "An ambush has no d24. Leave out {field[exi.attack.mod]}."
            )
        game = down_in(decision.campaign, self.target, but="exi")
        if game and not self.ambush and decision.revision >= SECOND_RULES:
            raise Refused(
                "down",
                "{name} cannot defend while down in another game: {game}. "
                "Add {field[exi.attack.ambush]}.",
                name=foe.name,
                game=GAMES[game].title,
            )

    def _wield(self, decision: Decision, me: Profile, using: Attribute | None) -> Weapon:
        """A melee weapon can be thrown, and a missile can stab, both with agility."""
        weapon = weapon_named(me, self.weapon)
        if self.manner == "throw" and (weapon.ranged or weapon not in me.weapons):
            raise Refused("exi.weapon", "{field[exi.attack.manner=throw]} needs a melee weapon.")
        if self.manner == "stab" and not weapon.ranged:
            raise Refused(
                "exi.weapon",
                "{field[exi.attack.manner=stab]} needs a ranged weapon, "
                "named by {field[exi.attack.weapon]}.",
            )
        if self.manner and using not in ("agility", None):
            raise Refused(
                "exi.weapon", "A throw or a stab needs {field[exi.attack.using]} agility."
            )
        require_ammunition(weapon)
        attacked = Attacked(
            who=me.who,
            target=self.target,
            weapon=weapon.name,
            using=using,
            manner=self.manner,
            close=self.close or None,
        )
        decision.record(attacked)
        if self.manner is None:
            shoot(decision, me, weapon)
        return weapon

    def _compare(self, decision: Decision, clash: Clash) -> tuple[Outcome, dict[str, int]]:
        """The outcome; and the first die of each who rolled, which `exi.damage-die` may need."""
        seen_by, first_faces = audience(decision.campaign, self.who, self.target), {}
        rulings = [TIE.name, DAMAGE_DIE.name] if first_die_deals(decision.campaign) else [TIE.name]

        def total(effort: Effort, rule: str, who: str, other: str, needs: int | None) -> int:
            if not effort.rolls:
                return effort.fixed
            purpose = Purpose("exi.contest" if needs is None else rule, who, other)
            rolled = roll(
                decision, purpose, effort.parts, at_least=needs, seen_by=seen_by, rulings=rulings
            )
            first_faces[who] = rolled.faces[0]
            return rolled.total

        attack = total(clash.attack, "exi.attack", self.who, self.target, clash.attack_needs())
        defence = clash.defence_against(attack)
        answer = total(
            clash.defences[defence], "exi.defence", self.target, self.who, clash.defence_needs()
        )
        outcome = clash.outcome(attack, defence, answer)
        compared = Compared(
            who=self.who,
            target=self.target,
            using=clash.using,
            defence=defence,
            attack_total=attack,
            defence_total=answer,
            attack_parts=clash.attack.unrolled_parts,
            defence_parts=clash.defences[defence].unrolled_parts,
            out_of_reach=(outcome == "parried" and defence == clash.using) or None,
        )
        decision.record(compared, seen_by)
        return outcome, first_faces


def _deal(
    decision: Decision, winner: str, loser: str, weapon: Weapon, first_faces: Mapping[str, int]
) -> None:
    """A winner who has rolled nothing rolls a d6, whatever `exi.damage-die` says."""
    if winner in first_faces and first_die_deals(decision.campaign):
        face = first_faces[winner]
        decision.record(DieShared(who=winner, face=face))
    else:
        face = decision.check(Purpose("exi.damage", winner, loser), [len(SCALE)]).total
    strike(decision, winner, loser, weapon, SCALE[face - 1], decision.campaign.name(winner))
