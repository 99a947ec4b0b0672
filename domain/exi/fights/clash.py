"""An attack against a defence. The one comparison decides both the move and its odds."""

from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused, Unanswered
from campaign_ledger.domain.exi.events.fights import Manner, Outcome
from campaign_ledger.domain.exi.rulings import TIE
from campaign_ledger.domain.exi.sheets.gear import Weapon
from campaign_ledger.domain.exi.sheets.labels import LABELS
from campaign_ledger.domain.exi.sheets.words import HANDS, Attribute, class_of
from campaign_ledger.domain.exi.stats.d24 import opposition_part, shooting_parts
from campaign_ledger.domain.exi.stats.profile import Profile, part
from campaign_ledger.domain.messages import Spelled, msg

AWKWARD = 5


class Effort(NamedTuple):
    """One side's total: its parts, and a d24 if it rolls."""

    rolls: bool
    parts: list[Modifier]

    @property
    def fixed(self) -> int:
        return sum_of(self.parts)


class Clash(NamedTuple):
    using: Attribute
    attack: Effort
    defences: Mapping[Attribute, Effort]
    """One, or the whole class for an NPC whose defence the GM leaves open."""
    tie_hits: bool

    @property
    def best(self) -> Attribute:
        return max(self.defences, key=lambda each: self.defences[each].fixed)

    def defence_against(self, attack_total: int) -> Attribute:
        """An NPC defends with the same attribute where that wins, else with its best."""
        same = self.defences.get(self.using)
        return self.using if same and same.fixed > attack_total else self.best

    def outcome(self, attack_total: int, defence: Attribute, defence_total: int) -> Outcome:
        """A higher defence with the attribute attacked with is a counterattack."""
        if attack_total == defence_total:
            return "hit" if self.tie_hits else "tie"
        if attack_total > defence_total:
            return "hit"
        return "counterattack" if defence == self.using else "parried"

    def attack_needs(self) -> int | None:
        """The least total that hits; None if the defender rolls."""
        best = self.defences[self.best]
        return None if best.rolls else best.fixed + (not self.tie_hits)

    def defence_needs(self) -> int | None:
        """The least total that is not hit; None if the attacker rolls."""
        return None if self.attack.rolls else self.attack.fixed + self.tie_hits


def clash_of(
    me: Profile,
    foe: Profile,
    weapon: Weapon,
    using: Attribute,
    defend: Attribute | None,
    *,
    manner: Manner | None = None,
    opposition: int = 0,
) -> Clash:
    """Player characters roll, and so does an NPC that attacks an NPC."""
    if defend not in class_of(using) and (defend or not foe.figure.npc):
        text = msg(
            "{name} must answer with an attribute of the same class. Give "
            "{field[exi.attack.defend]}, from: {choices}.",
            name=foe.name,
            choices=[Spelled(each, LABELS[each]) for each in class_of(using)],
        )
        raise (Refused if defend else Unanswered)("exi.defence", text)
    rolls = foe.figure.npc or not me.figure.npc
    shooting = bool(weapon.ranged) and manner is None
    if opposition and not (rolls and (shooting or manner == "throw")):
        raise Refused(
            "exi.opposition",
            "{field[exi.attack.opposition]} is for range, "
            "in a shot or a throw that the attacker rolls for.",
        )
    if rolls:
        parts = [*me.well_being(), *me.attribute_parts(using, weapon), opposition_part(opposition)]
        parts += shooting_parts(weapon if shooting else None)
        if manner:
            parts.append(part(-AWKWARD, manner))
        elif weapon.name == HANDS and not me.skilled("unarmed"):
            parts.append(part(-AWKWARD, "bare-handed"))
        attack = Effort(rolls=True, parts=parts)
    else:
        attack = _combat_opposition(me, using)
    defences = {each: _defence(foe, each) for each in ((defend,) if defend else class_of(using))}
    return Clash(using, attack, defences, TIE.of(me.campaign) == "attacker")


def _combat_opposition(npc: Profile, attribute: Attribute) -> Effort:
    """An NPC's total is this, however wounded it is."""
    return Effort(rolls=False, parts=[part(npc.combat_opposition(attribute), attribute)])


def _defence(me: Profile, attribute: Attribute) -> Effort:
    if me.figure.npc:
        return _combat_opposition(me, attribute)
    parts = [*me.well_being(), *me.attribute_parts(attribute)]
    if attribute == "endurance" and (shield := me.shield):
        parts.append(part(shield.bonus, "shield", shield.name))
    return Effort(rolls=True, parts=parts)
