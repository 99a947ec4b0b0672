"""A weapon on a sheet, and an attack with it. The rest of combat is another chapter's."""

from typing import Annotated, NamedTuple

from campaign_ledger.domain.dice.amounts import Amount, amount_of, dice_of
from campaign_ledger.domain.engine.actors import actor_among
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Number, Who
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.arms.blows import Blow
from campaign_ledger.domain.magic.arms.weapon_spells import Wielded, find_weapon
from campaign_ledger.domain.magic.effects.endings import break_rest, disturb
from campaign_ledger.domain.magic.world import inputs, state
from campaign_ledger.domain.magic.world.choices import Aim, NonNegative, Words
from campaign_ledger.domain.magic.world.contests import D100
from campaign_ledger.domain.magic.world.events import AttackRolled, DeedDone
from campaign_ledger.domain.magic.world.gms_modifier import Modified
from campaign_ledger.domain.magic.world.sheet_events import WeaponsSet
from campaign_ledger.domain.magic.world.sheet_values import SheetMove, restate, secrecy
from campaign_ledger.domain.magic.world.state import Weapon

STONE_TIP = -2


class Arm(SheetMove):
    """Arming a name again replaces that weapon."""

    kind = "magic.arm"
    about = About(
        "Give a weapon",
        "Put a weapon on a sheet, or replace the one of that name.",
        "Grum axe --skill 60 --damage 1d8+1",
        "Zot bow --skill 35 --damage 1d6+1 --stone-tipped",
        gms_word=True,
    )

    weapon: Annotated[Words, Input("WEAPON", "Weapon", "Any name for the weapon.")]
    skill: Annotated[NonNegative, Input("--skill N", "Skill", "The chance to hit, in percent.")]
    damage: Annotated[
        Amount, Input("--damage EXPR", "Damage", "Its dice, like 1d8+1.", tries=["1d6"])
    ]
    stone_tipped: Annotated[
        bool, Input("--stone-tipped", "Stone-tipped", "Its arrows hold no iron, and do 2 less.")
    ] = False

    def decide(self, decision: Decision) -> None:
        old = state.active_creature(decision.campaign, self.who).weapons
        dice_of(str(self.damage))  # Refused now if it cannot be rolled later.
        kept = (each for each in old if not state.same_thing(each.name, self.weapon))
        new = Weapon(
            name=" ".join(self.weapon.split()),
            skill=self.skill,
            damage=str(self.damage).strip(),
            stone_tipped=self.stone_tipped,
            since=decision.number,
        )
        restate(decision, self.who, "weapons", WeaponsSet(who=self.who, weapons=(*kept, new)))


class Swing(NamedTuple):
    """An attack's numbers. The rules and the odds both use these."""

    weapon: Weapon
    chance: list[Modifier]
    blow: Blow


def _armed(draft: Draft) -> list[str]:
    """A sealed sheet may hold anything."""
    return [who for who, each in inputs.creatures(draft).items() if each.seen_weapons != ()]


def _weapons(draft: Draft) -> list[str]:
    sheet = inputs.creatures(draft).get(draft.who)
    return [each.name for each in sheet.weapons] if sheet else []


class Attack(Modified):
    """It hits on d100 ≤ the skill, and then does its damage, less armour and VÆRN."""

    kind = "magic.attack"
    about = About(
        "Attack",
        "Attack with a weapon on the sheet. It takes none of the clock's time.\n\nFaces go: the "
        "d100, and on a hit the weapon's dice.",
        "Grum Troll --with axe",
        'Grum Troll --with axe --mod -20 --why "In the dark" --dice 31,6',
        by="request",
        rolls=True,
    )

    who: Annotated[Who, actor_among(_armed)]
    target: Annotated[Who, Own("TARGET", "Target", "Who is attacked.", choices=inputs.others)]
    weapon: Annotated[
        Words | None,
        Own(
            "--with WEAPON", "Weapon", "Needed if there are several.", choices=_weapons, tries=True
        ),
    ] = None
    damage_mod: Annotated[
        Number, Input("--damage-mod N", "Damage modifier", "The GM's modifier to the damage.")
    ] = 0

    def swing(self, campaign: Campaign) -> Swing:
        state.conscious_creature(campaign, self.who)
        state.active_creature(campaign, self.target)
        if self.target == self.who:
            raise Refused("magic.target", "Nobody attacks themselves. Name another target.")
        weapon = find_weapon(campaign, self.who, self.weapon)
        wielded = Wielded(campaign, self.who, weapon.name)
        skill = Modifier(amount=weapon.skill, reason="magic.skill", entry=weapon.since)
        tip = STONE_TIP * weapon.stone_tipped
        added = [
            Modifier(amount=tip, reason="magic.stone-tipped", entry=weapon.since),
            Modifier(amount=self.damage_mod, reason="magic.modifier"),
        ]
        chance = [skill, *wielded.modifiers("to-hit"), self.modifier()]
        return Swing(weapon, chance, Blow(wielded, self.target, added, secret_of=self.who))

    def decide(self, decision: Decision) -> None:
        who, target = self.who, self.target
        weapon, chance, blow = self.swing(decision.campaign)
        decision.record(DeedDone(deed="attacked", who=who, aim=Aim(who=target), weapon=weapon.name))
        disturb(decision, who)
        break_rest(decision, target)
        blow.wielded.tell_unused(decision)
        seen_by, purpose = secrecy(decision.campaign, who), Purpose("magic.attack", who, target)
        hit = decision.check(purpose, D100, at_most=chance, sum_seen_by=seen_by).success
        decision.record(AttackRolled(who=who, hit=hit))
        if hit:
            purpose = Purpose("magic.weapon-damage", who, target)
            blow.land(decision, amount_of(decision, weapon.damage, purpose, seen_by))
