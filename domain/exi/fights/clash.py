"""An attack against a defence. The one comparison decides both the move and its odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.errors import Refused, Unanswered
from campaign_ledger.domain.exi.events.fights import Manner, Outcome
from campaign_ledger.domain.exi.rulings import REVISION, SECOND_RULES, TIE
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

    @property
    def unrolled_parts(self) -> tuple[Modifier, ...] | None:
        """Where no roll's sum shows them, and there are several."""
        parts = tuple(each for each in self.parts if each.amount)
        return parts if len(parts) > 1 and not self.rolls else None


class Clash(NamedTuple):
    using: Attribute
    attack: Effort
    defences: Mapping[Attribute, Effort]
    """One, or the whole class for an NPC whose defence the GM leaves open."""
    tie_hits: bool
    within_reach: bool

    @property
    def best(self) -> Attribute:
        return max(self.defences, key=lambda each: self.defences[each].fixed)

    def defence_against(self, attack_total: int) -> Attribute:
        """An NPC defends with the same attribute where that wins, else with its best."""
        same = self.defences.get(self.using)
        return self.using if same and same.fixed > attack_total else self.best

    def outcome(self, attack_total: int, defence: Attribute, defence_total: int) -> Outcome:
        """A higher defence with the attribute attacked with is a counterattack, within reach."""
        if attack_total == defence_total:
            return "hit" if self.tie_hits else "tie"
        if attack_total > defence_total:
            return "hit"
        return "counterattack" if defence == self.using and self.within_reach else "parried"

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
    close: bool = False,
    more: Sequence[Modifier] = (),
    revision: int = REVISION,
) -> Clash:
    """Player characters roll, and so does an NPC that attacks an NPC. A shot or a throw comes
    from beyond the defender's reach, unless it is `close`.
    """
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
    distant = shooting or manner == "throw"
    if opposition and not distant:
        raise Refused(
            "exi.opposition", "{field[exi.attack.opposition]} is for range, in a shot or a throw."
        )
    handicaps = [opposition_part(opposition), *shooting_parts(weapon if shooting else None)]
    if manner:
        handicaps.append(part(-AWKWARD, manner))
    elif weapon.name == HANDS and not me.skilled("unarmed"):
        handicaps.append(part(-AWKWARD, "bare-handed"))
    if rolls:
        parts = [*me.well_being(), *me.attribute_parts(using, weapon), *handicaps]
    else:
        parts = [_combat_opposition(me, using), *(handicaps if revision >= SECOND_RULES else ())]
    answers = (defend,) if defend else class_of(using)
    return Clash(
        using,
        Effort(rolls, [*parts, *more]),
        {each: _defence(foe, each, revision) for each in answers},
        tie_hits=TIE.of(me.campaign) == "attacker",
        within_reach=close or not distant or revision < SECOND_RULES,
    )


def _combat_opposition(npc: Profile, attribute: Attribute) -> Modifier:
    """An NPC has this in place of a roll, however wounded it is."""
    return part(npc.combat_opposition(attribute), attribute)


def _defence(me: Profile, attribute: Attribute, revision: int) -> Effort:
    shield = me.shield if attribute == "endurance" else None
    cover = [part(shield.bonus, "shield", shield.name)] if shield else []
    if me.figure.npc:
        return Effort(
            False, [_combat_opposition(me, attribute), *(cover if revision >= SECOND_RULES else ())]
        )
    return Effort(True, [*me.well_being(), *me.attribute_parts(attribute), *cover])
