"""Choosing a weapon, shooting and reloading."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Own
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.lookup import named, pick
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.exi.aftermath import conclude
from campaign_ledger.domain.exi.events.sheets import Reloaded, Shot
from campaign_ledger.domain.exi.inputs import actor, names
from campaign_ledger.domain.exi.rounds import require_round
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.words import is_hands
from campaign_ledger.domain.exi.stats.effects import require_own_form
from campaign_ledger.domain.exi.stats.profile import Profile, reloadable
from campaign_ledger.domain.messages import msg


def require_armed(me: Profile) -> None:
    require_own_form(me)
    if me.figure.disarmed:
        raise Refused(
            "exi.weapon",
            "{name} is disarmed, and has bare hands until {action[exi.rearm]}.",
            name=me.name,
        )


def weapon_named(me: Profile, typed: str | None) -> Weapon:
    """A shield strikes as bare hands do."""
    if typed is None:
        return me.usual_weapon
    if is_hands(typed) or named(typed, [me.bare, me.shield or me.bare]):
        return me.bare
    require_armed(me)
    missing = msg("{name} has no weapon “{typed}” at hand.", name=me.name, typed=typed)
    return pick(typed, [*me.weapons, me.bare], "exi.weapon", missing)


def require_ammunition(weapon: Weapon) -> None:
    if weapon.shots == 0:
        raise Refused(
            "exi.ammunition",
            "“{weapon}” has no shots left. Add some with {action[exi.ammo]}.",
            weapon=weapon.name,
        )


def shoot(decision: Decision, me: Profile, weapon: Weapon) -> None:
    """A ranged weapon uses up a shot, hit or miss. Some then need a round to reload."""
    if weapon.ranged is None:
        return
    require_ammunition(weapon)
    if weapon.ranged.unloaded:
        raise Refused(
            "exi.reload",
            "“{weapon}” is not loaded. {action[exi.reload]} takes a round.",
            weapon=weapon.name,
        )
    left = None if weapon.shots is None or me.figure.npc else weapon.shots - 1
    decision.record(Shot(who=me.who, weapon=weapon.name, left=left, unloaded=weapon.ranged.reload))


class Reload(Move):
    """In a fight it takes the round."""

    kind = "exi.reload"
    about = About("Reload", "Reload. In a fight it takes the round.", "Corvin", by="request")

    who: Actor
    weapon: Annotated[
        Label | None,
        Own(
            "--with WEAPON",
            "Weapon",
            "Otherwise the first unloaded one.",
            choices=lambda draft: names(reloadable(actor(draft))),
        ),
    ] = None

    def decide(self, decision: Decision) -> None:
        me = require_round(decision.campaign, self.who, or_at_peace=True)
        require_armed(me)
        meant = [weapon_named(me, self.weapon)] if self.weapon else me.weapons
        weapon = next((each for each in reloadable(me) if each in meant), None)
        if weapon is None:
            raise Refused(
                "exi.reload", "{name} has no unloaded weapon with shots left.", name=me.name
            )
        decision.record(Reloaded(who=self.who, weapon=weapon.name))
        conclude(decision, spent=self.who)
