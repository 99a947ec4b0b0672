"""An attack: hit, dodge, damage, soak. A miss or a dodge ends it."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own, listed
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused, SecretNeeded
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.three_by_three import blows, events, state
from campaign_ledger.domain.three_by_three.endings import end_decided_fights
from campaign_ledger.domain.three_by_three.hits import after_soak, change_hits, passes
from campaign_ledger.domain.three_by_three.state import ARENA, DIE, FISTS, Strike
from campaign_ledger.domain.three_by_three.vocabulary import SPECIALS
from campaign_ledger.domain.three_by_three.weapons import find_weapon, weapon_choices


def _targets(draft: Draft) -> list[str]:
    fighters = ARENA.of(draft.campaign).fighters
    return [who for who in fighters if who != draft.who and state.has_hits(draft.campaign, who)]


class AttackOptions(Move):
    """How an attack is made, in the words that were typed."""

    who: Actor
    weapon: Annotated[
        Label | None,
        Own("--with WEAPON", "Weapon", "The weapon. Otherwise fists.", choices=weapon_choices),
    ] = None
    specials: Annotated[
        tuple[Label, ...],
        Own(
            "--special WHAT",
            "Special attack",
            "What makes a melee attack roll to hit: crowd, footing, poor-sight, feint, "
            "multi-attack, power, called-shot or defensive. Once for each.",
            choices=SPECIALS.ids,
            read=listed,
        ),
    ] = ()
    mod: Annotated[Number | None, Input("--mod N", "Hit modifier", "The GM's modifier to hit.")] = (
        None
    )
    burst: Annotated[
        bool, Own("--burst", "Burst", "A burst from a ranged weapon, aimed by strength.")
    ] = False
    unaware: Annotated[
        bool, Input("--unaware", "Unaware", "The target does not see it coming, and cannot dodge.")
    ] = False
    may_dodge: Annotated[
        bool, Input("--may-dodge", "May dodge", "Let the target dodge a shot or a throw.")
    ] = False
    dodge_mod: Annotated[
        Number, Input("--dodge-mod N", "Dodge modifier", "The GM's modifier to the dodge.")
    ] = 0
    bullet_mod: Annotated[
        Number, Input("--bullet-mod N", "Bullet modifier", "The GM's modifier to the soak roll.")
    ] = 0
    damage_mod: Annotated[
        Number, Input("--damage-mod N", "Damage modifier", "What a special attack adds to damage.")
    ] = 0

    def strike_at(self, campaign: Campaign, target: str) -> Strike:
        """Both must be on their feet, and the options must suit the weapon."""
        state.standing_fighter(campaign, self.who)
        state.standing_fighter(campaign, target)
        if target == self.who:
            raise Refused("3x3.attack", "Nobody attacks themselves. Name another fighter.")
        strike = Strike(
            target=target,
            weapon=find_weapon(campaign, self.who, self.weapon),
            specials=tuple(dict.fromkeys(map(SPECIALS.read, self.specials))),
            burst=self.burst,
            unaware=self.unaware,
            may_dodge=self.may_dodge,
            mod=self.mod,
            dodge_mod=self.dodge_mod,
            bullet_mod=self.bullet_mod,
            damage_mod=self.damage_mod or None,
        )
        if why := misfit(campaign, self.who, strike):
            raise Refused("3x3.attack", why)
        return strike

    def warn_of_idle_options(self, decision: Decision, strike: Strike) -> None:
        """A warning is not stored, so whoever checks the move may do without its secrets."""
        if not (strike.dodge_mod or strike.bullet_mod):
            return
        try:
            blow = blows.blow_of(decision.campaign, self.who, strike)
        except SecretNeeded:
            return
        if strike.dodge_mod and not blow.dodge:
            decision.warn(
                msg(
                    "This attack allows no dodge, so {field[3x3.attack.dodge_mod]} changes nothing."
                )
            )
        if strike.bullet_mod and not blow.soak:
            decision.warn(
                msg("This harm is not soaked, so {field[3x3.attack.bullet_mod]} changes nothing.")
            )


def misfit(campaign: Campaign, who: str, strike: Strike) -> Message | None:
    """Why an attack's options do not suit its weapon."""
    weapon = state.fighter(campaign, who).weapons.get(strike.weapon)
    if weapon is None:
        return msg(
            "{name} no longer has it: {weapon}.", name=campaign.name(who), weapon=strike.weapon
        )
    if strike.damage_mod and not strike.specials:
        return msg(
            "Only a special attack adds to damage. Leave out {field[3x3.attack.damage_mod]}, or "
            "add {field[3x3.attack.specials]}."
        )
    if strike.burst and weapon.kind != "ranged":
        return msg(
            "Only a ranged weapon fires a burst. Leave out {field[3x3.attack.burst]}, or name "
            "one in {field[3x3.attack.weapon]}."
        )
    if strike.mod is not None and blows.hits_by_itself(weapon, strike):
        return msg(
            "A plain melee attack hits by itself. Leave out {field[3x3.attack.mod]}, or add "
            "{field[3x3.attack.specials]}."
        )
    return None


class Attack(AttackOptions):
    """One attack, outside any round."""

    kind = "3x3.attack"
    about = About(
        "Attack",
        "Make one attack, outside any round.\n\nFaces go: hit, dodge, damage, soak, each only "
        "where its step applies.",
        "Boris Ghoul --with axe",
        "Boris Ghoul --with axe --special feint --mod 1 --dice 3,5,2,2,6",
        by="request",
        rolls=True,
    )

    target: Annotated[Who, Own("TARGET", "Target", "Who is attacked.", choices=_targets)]

    def decide(self, decision: Decision) -> None:
        strike = self.strike_at(decision.campaign, self.target)
        fight = ARENA.of(decision.campaign).fight_of(self.who)
        if fight and fight.turns:
            raise Refused(
                "3x3.round",
                "{name} is in a round that is under way, where everyone acts in turn. "
                "Finish it with {action[3x3.round]} first.",
                name=decision.campaign.name(self.who),
            )
        self.warn_of_idle_options(decision, strike)
        result, damage = resolve(decision, self.who, strike)
        seen_by = state.secrecy(decision.campaign, self.who, self.target)
        decision.record(events.AttackSettled(result=result, damage=damage), seen_by)
        end_decided_fights(decision)


def resolve(
    decision: Decision, who: str, strike: Strike, declared: int | None = None
) -> tuple[events.Result, int]:
    """Roll each step that applies. Returns how the attack ends, and its damage."""
    campaign, target = decision.campaign, strike.target
    strike = blows.as_made(campaign, strike, decision.revision)
    decision.record(events.Attacked(who=who, strike=strike, declaration=declared))
    blow = blows.blow_of(campaign, who, strike, declared)
    if blow.hit:
        hit = passes(decision, Purpose("3x3.hit", who, target), blow.hit)
        decision.record(events.HitRolled(who=who, success=hit))
        if not hit:
            return "miss", 0
    if blow.dodge:
        dodged = passes(decision, Purpose("3x3.dodge", target, who), blow.dodge)
        decision.record(events.DodgeRolled(who=target, success=dodged))
        if dodged:
            return "dodged", 0
    purpose, seen_by = Purpose("3x3.damage", who, target), state.secrecy(campaign, who)
    rolled = decision.check(purpose, [DIE] * blow.dice, blow.added, dice_seen_by=seen_by)
    damage = after_soak(decision, target, blow.soak, blows.damage_from(rolled.total), who)
    weapon = None if strike.weapon == FISTS else strike.weapon
    change_hits(decision, target, -damage, "struck" if weapon else "punched", weapon, who)
    return "hit", damage
