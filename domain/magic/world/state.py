"""The creatures, the clock, the running effects and the spells being prepared.

What a viewer has not seen of an NPC is None, or missing from its `values`.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.secrets import known
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.spells import SPELLS, Element
from campaign_ledger.domain.messages import Message, msg

Nature = Literal["person", "animal", "dragon", "plant", "thing"]
VALUES = ("psy", "power", "body", "silver", "rest")
"""`rest` is the part of a power point that is kept, in seconds at ease."""
SECOND_RULES = 2
"""The revision from which a weapon spell names its weapon, which is found in any form; only rest
keeps the week of rest whole; and being down in another game counts.
"""


class Traits(Frozen):
    """A sheet's normal numbers. A characteristic that the GM has not given is None."""

    full_body: int
    armour: int
    intellect: int | None = None
    sty: int | None = None
    fys: int | None = None
    sto: int | None = None
    smi: int | None = None
    kar: int | None = None


class Skill(Frozen):
    name: str
    value: int
    since: int
    basis: str | None = None
    """The characteristic that it is based on; None for a spell."""
    tried: tuple[str, ...] | None = None
    """For SYN: the objects whose word was sought at this skill."""


class Weapon(Frozen):
    name: str
    skill: int
    damage: str
    """A dice expression."""
    stone_tipped: bool
    since: int


class Creature(NamedTuple):
    joined: int
    nature: Nature | Element
    npc: bool
    grade: int | None = None
    """An elemental's."""
    down: bool = False
    iron: bool = False
    marked: bool = False
    asleep: int | None = None
    """The time up to which a sleeper has rolled to wake."""
    rested: int | None = None
    """Seconds of unbroken rest since an adventure ended; None if no roll for PSY is due."""
    since: int = 0
    """The last move that changed `asleep` or `rested`."""
    values: Mapping[str, int] = {}
    seen_traits: Traits | None = None
    seen_skills: tuple[Skill, ...] | None = None
    seen_memory: tuple[str, ...] | None = None
    seen_weapons: tuple[Weapon, ...] | None = ()

    def value(self, name: str) -> int:
        return known(self.values.get(name))

    @property
    def traits(self) -> Traits:
        return known(self.seen_traits)

    @property
    def skills(self) -> tuple[Skill, ...]:
        return known(self.seen_skills)

    @property
    def memory(self) -> tuple[str, ...]:
        return known(self.seen_memory)

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return known(self.seen_weapons)

    @property
    def spells(self) -> dict[str, Skill]:
        return {each.name: each for each in self.skills if each.basis is None}

    @property
    def conscious(self) -> bool:
        return not self.down and self.asleep is None

    @property
    def living(self) -> bool:
        return self.nature != "thing"


class Figure(Frozen):
    """One of the numbers that a spell or an elemental's action comes to."""

    what: str
    amount: int


class Effect(Frozen):
    begun: int
    """The move that declared it."""
    spell: str
    grade: int
    caster: Who
    on: Who | None = None
    thing: str | None = None
    choice: str | None = None
    ends: int | None = None
    figures: tuple[Figure, ...] = ()
    held: bool | None = None
    """Whether its caster concentrates on it; None if it never takes that."""
    inside: tuple[Who, ...] | None = None
    """Who is within a ward."""

    @property
    def key(self) -> tuple[int, str | None, str | None]:
        return self.begun, self.on, self.thing

    @property
    def aim(self) -> Aim:
        return Aim(who=self.on, thing=self.thing)

    @property
    def is_elemental(self) -> bool:
        return SPELLS[self.spell].kind == "summon" and self.thing is None

    def figure(self, what: str) -> int:
        return next((each.amount for each in self.figures if each.what == what), 0)

    def covers(self, who: str) -> bool:
        return self.on == who or who in (self.inside or ())

    def is_at(self, aim: Aim) -> bool:
        if aim.who:
            return self.covers(aim.who)
        return aim.thing is not None and same_thing(self.thing, aim.thing)


def same_thing(one: str | None, other: str | None) -> bool:
    return name_key(one or "") == name_key(other or "")


class World(NamedTuple):
    clock: int = 0
    """Seconds of game time."""
    creatures: Mapping[str, Creature] = {}
    effects: tuple[Effect, ...] = ()
    prepared: tuple[PreparedSpell, ...] = ()
    fumbled: tuple[PreparedSpell, ...] = ()
    """Until the clock moves on, the GM can say how these turned around."""

    def running(self, spell: str, aim: Aim) -> Iterator[Effect]:
        return (each for each in self.effects if each.spell == spell and each.is_at(aim))

    def strongest(self, spell: str, aim: Aim) -> Effect | None:
        """The same effect twice on one target does not add up: the higher grade counts."""
        return max(self.running(spell, aim), key=lambda each: each.grade, default=None)

    def current(self, effect: Effect) -> Effect | None:
        return next((each for each in self.effects if each.key == effect.key), None)

    def over_by(self, clock: int) -> list[Effect]:
        """An effect is over the moment its full time has passed. The earliest comes first."""
        over = (each for each in self.effects if each.ends is not None and each.ends <= clock)
        return sorted(over, key=lambda each: each.ends or 0)


WORLD = GameState("magic", World())


def with_creature(campaign: Campaign, who: str, changed: Creature) -> Campaign:
    world = WORLD.of(campaign)
    return WORLD.put(campaign, world._replace(creatures={**world.creatures, who: changed}))


def creature(campaign: Campaign, who: str) -> Creature:
    found = WORLD.of(campaign).creatures.get(who)
    if found is None:
        raise Refused(
            "magic.sheet",
            "{name} has no sheet in the magic game. Give one with {action[magic.join]}.",
            name=campaign.name(who),
        )
    return found


def active_creature(campaign: Campaign, who: str) -> Creature:
    campaign.require_active(who)
    return creature(campaign, who)


def conscious_creature(campaign: Campaign, who: str) -> Creature:
    found = active_creature(campaign, who)
    if not found.conscious:
        raise Refused(
            "magic.unconscious",
            "{name} is unconscious, and cannot do that.",
            name=campaign.name(who),
        )
    return found


def is_active(campaign: Campaign, who: str) -> bool:
    return campaign.roster[who].status == "active"


def round_under_way(campaign: Campaign) -> Message | None:
    names = [campaign.name(each.who) for each in WORLD.of(campaign).prepared]
    return msg("Spells are being prepared: {names}.", names=names) if names else None
