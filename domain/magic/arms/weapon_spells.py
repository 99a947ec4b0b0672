"""FORHEKSE VÅBEN, FORBANDE VÅBEN and a salamander's heat: which of them count in a blow."""

from typing import NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.lookup import unknown
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.arms.weapon_names import called, same_weapon
from campaign_ledger.domain.magic.world.choices import PreparedSpell
from campaign_ledger.domain.magic.world.events import SpellUnused
from campaign_ledger.domain.magic.world.spells import SUMMONS
from campaign_ledger.domain.magic.world.state import (
    SECOND_RULES,
    WORLD,
    Effect,
    Weapon,
    creature,
    same_thing,
)
from campaign_ledger.domain.messages import msg

ENCHANT, CURSE, HEAT = "FORHEKSE VÅBEN", "FORBANDE VÅBEN", SUMMONS["salamander"]


def _carried(campaign: Campaign, who: str | None) -> list[str]:
    return [each.name for each in creature(campaign, who).weapons] if who else []


def find_weapon(campaign: Campaign, who: str, typed: str | None) -> Weapon:
    """Someone's only weapon need not be named."""
    weapons = {each.name: each for each in creature(campaign, who).weapons}
    found = [*weapons] if typed is None else called(typed, weapons)
    if len(found) == 1:
        return weapons[found[0]]
    if found:
        raise Refused("magic.weapon", "Say which weapon: {choices}.", choices=found)
    name = campaign.name(who)
    missing = msg("{name} has no such weapon. {action[magic.arm]} gives one.", name=name)
    raise unknown(typed or "", [*weapons], "magic.weapon", missing)


def require_named(casting: PreparedSpell) -> None:
    if casting.row.kind == "weapons" and not all(aim.thing for aim in casting.aims):
        raise Refused(
            "magic.weapon",
            "{spell} is cast on a weapon. Name it with {field[magic.cast.thing]}, or several "
            "with {field[magic.cast.weapons]}.",
            spell=casting.spell,
        )


def require_carried(campaign: Campaign, casting: PreparedSpell) -> None:
    """Where a bearer's sheet lists weapons, the spell is for one of those."""
    for aim in casting.aims if casting.row.kind == "weapons" else ():
        if aim.who and _carried(campaign, aim.who):
            find_weapon(campaign, aim.who, aim.thing)


class Wielded(NamedTuple):
    """The weapon of one blow, as far as it is named, and who strikes with it."""

    campaign: Campaign
    by: str | None
    weapon: str | None
    revision: int = SECOND_RULES

    def under(self, spell: str) -> Effect | None:
        found = (each for each in self._spells() if each.spell == spell and self._bears(each))
        return max(found, key=lambda each: each.grade, default=None)

    def modifiers(self, figure: str) -> list[Modifier]:
        """What the two spells do to the chance to hit, or to the damage."""
        spells = ((self.under(ENCHANT), "magic.enchanted"), (self.under(CURSE), "magic.cursed"))
        return [
            Modifier(amount=each.figure(figure), reason=reason, entry=each.begun)
            for each, reason in spells
            if each
        ]

    def tell_unused(self, decision: Decision) -> None:
        """Say which weapon spells do not count in this blow, where the GM may have expected it."""
        for each in self._spells():
            if each.spell == HEAT or each.thing is None or self._bears(each):
                continue
            if self.by and each.on == self.by:
                unused = SpellUnused(
                    who=self.by, spell=each.spell, weapon=each.thing, begun=each.begun
                )
                decision.record(unused)
            elif (each.on is None and self.by) or (self.weapon and not self.by):
                decision.warn(
                    msg(
                        "{spell} did not count: it is on another weapon, {weapon}.",
                        spell=each.spell,
                        weapon=each.thing,
                    )
                )

    def _spells(self) -> list[Effect]:
        effects = WORLD.of(self.campaign).effects
        return [e for e in effects if e.spell in (ENCHANT, CURSE, HEAT) and not e.is_elemental]

    def _bears(self, effect: Effect) -> bool:
        """A spell on a named weapon follows it; one on a bearer holds for whatever they wield."""
        if effect.thing is None:
            return self.by is not None and effect.on == self.by
        if self.weapon is None or (self.by and effect.on not in (None, self.by)):
            return False
        if self.revision < SECOND_RULES:
            return same_thing(effect.thing, self.weapon)
        return same_weapon(effect.thing, self.weapon, _carried(self.campaign, self.by))
