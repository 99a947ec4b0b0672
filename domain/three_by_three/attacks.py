"""An attack: hit, dodge, damage, soak. A miss or a dodge ends it."""

from collections.abc import Iterable
from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own, listed
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.domain.three_by_three import blows, events, state
from campaign_ledger.domain.three_by_three.fighters import change_hits
from campaign_ledger.domain.three_by_three.state import ARENA, DIE, FISTS, Strike
from campaign_ledger.domain.three_by_three.vocabulary import SPECIALS
from campaign_ledger.domain.three_by_three.weapons import find_weapon


def _weapons(draft: Draft) -> Iterable[str]:
    owner = ARENA.of(draft.campaign).fighters.get(draft.who)
    return owner.weapons if owner else ()


def _targets(draft: Draft) -> list[str]:
    fighters = ARENA.of(draft.campaign).fighters
    return [who for who in fighters if who != draft.who and state.stands(draft.campaign, who)]


class AttackOptions(Move):
    """How an attack is made, in the words that were typed."""

    who: Actor
    weapon: Annotated[
        Label | None,
        Own("--with WEAPON", "Weapon", "The weapon. Otherwise fists.", choices=_weapons),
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
        )
        if why := misfit(campaign, self.who, strike):
            raise Refused("3x3.attack", why)
        return strike

    def warn_of_idle_options(self, decision: Decision, strike: Strike) -> None:
        if not (strike.dodge_mod or strike.bullet_mod):
            return
        blow = blows.blow_of(decision.campaign, self.who, strike)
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
    weapon = state.fighter(campaign, who).weapons[strike.weapon]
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
        decision.record(events.AttackSettled(result=result, damage=damage))


def resolve(
    decision: Decision, who: str, strike: Strike, declared: int | None = None
) -> tuple[events.Result, int]:
    """Roll each step that applies. Returns how the attack ends, and its damage."""
    blow, target = blows.blow_of(decision.campaign, who, strike, declared), strike.target
    decision.record(events.Attacked(who=who, strike=strike, declaration=declared))
    if blow.hit:
        hit = _passes(decision, Purpose("3x3.hit", who, target), blow.hit)
        decision.record(events.HitRolled(who=who, success=hit))
        if not hit:
            return "miss", 0
    if blow.dodge:
        dodged = _passes(decision, Purpose("3x3.dodge", target, who), blow.dodge)
        decision.record(events.DodgeRolled(who=target, success=dodged))
        if dodged:
            return "dodged", 0
    rolled = decision.check(Purpose("3x3.damage", who, target), [DIE] * blow.dice, blow.added)
    damage = blows.damage_from(rolled.total)
    if blow.soak and damage:
        damage = _soaked(decision, Purpose("3x3.soak", target, who), target, blow.soak, damage)
    if damage:
        weapon = None if strike.weapon == FISTS else strike.weapon
        change_hits(decision, target, -damage, "struck" if weapon else "punched", weapon, who)
    else:
        decision.record(events.Unharmed(who=target))
    return "hit", damage


def _soaked(decision: Decision, purpose: Purpose, who: str, soak: blows.Soak, damage: int) -> int:
    left = soak.left_of(damage)
    decision.record(events.Soaked(who=who, damage=damage, left=left))
    if left:
        halved = _passes(decision, purpose, soak.halving)
        left = soak.half_of(left) if halved else left
        decision.record(events.SoakRolled(who=who, success=halved, left=left))
    return left


def _passes(decision: Decision, purpose: Purpose, target: blows.Target) -> bool:
    return decision.check(purpose, [DIE], at_most=target.parts, rulings=target.rulings).success
