"""What happens to the clock, to spells and to their effects."""

from collections.abc import Iterable
from typing import Literal

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.magic.world.choices import Aim, Doubled, PreparedSpell
from campaign_ledger.domain.magic.world.state import WORLD, Effect, Figure

Rolled = Literal["perfect", "success", "failure", "fumble"]
Result = Rolled | Literal["misread", "broken", "lost"]
Ending = Literal["expired", "overcome", "disturbed", "destroyed", "removed", "gone"]
NoEffect = Literal["gone", "too-far", "too-large", "immune"]


class TimePassed(Event):
    kind = "magic.time-passed"
    seconds: int
    clock: int
    same_round: bool | None = None
    """More time within one move, as a book is read. A fumble before it can still backfire."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        fumbled = world.fumbled if self.same_round else ()
        return WORLD.put(campaign, world._replace(clock=self.clock, fumbled=fumbled))


class Prepared(Event):
    kind = "magic.prepared"
    casting: PreparedSpell

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        return WORLD.put(campaign, world._replace(prepared=(*world.prepared, self.casting)))


class Resolved(Event):
    """`broken` is by OPLØSE; `lost` means that the caster could no longer cast it."""

    kind = "magic.resolved"
    who: Who
    spell: str
    grade: int
    result: Result
    doubled: Doubled | None = None
    prepared: int | None = None
    """The move that declared it, if that was an earlier one."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        own = tuple(each for each in world.prepared if each.who == self.who)
        others = tuple(each for each in world.prepared if each.who != self.who)
        fumbled = (*world.fumbled, *own) if self.result == "fumble" else world.fumbled
        return WORLD.put(campaign, world._replace(prepared=others, fumbled=fumbled))

    def headline(self) -> dict[str, str]:
        return {"result": self.result}

    def rests_on(self) -> Iterable[int]:
        return [self.prepared] if self.prepared else []


class Backfired(Event):
    kind = "magic.backfired"
    who: Who
    fumbled: int
    note: str

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        others = tuple(each for each in world.fumbled if each.who != self.who)
        return WORLD.put(campaign, world._replace(fumbled=others))

    def rests_on(self) -> Iterable[int]:
        return [self.fumbled]


class Certain(Event):
    """The sum of a contest that needs no die. It is sealed wherever a roll's sum would be."""

    kind = "magic.certain"
    rule: str
    who: Who
    basis: tuple[Modifier, ...]

    def rests_on(self) -> Iterable[int]:
        return (each.entry for each in self.basis if each.entry)


class Judged(Event):
    """What a d100 other than the cast's came to, which is public even where its sum is not."""

    kind = "magic.judged"
    rule: str
    who: Who
    against: Who | None = None
    success: bool


class ThrownBack(Event):
    kind = "magic.thrown-back"
    who: Who
    spell: str


class Unaffected(Event):
    kind = "magic.unaffected"
    aim: Aim
    cause: NoEffect


class EffectBegan(Event):
    kind = "magic.effect-began"
    effect: Effect
    seconds: int | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world = WORLD.of(campaign)
        others = (each for each in world.effects if each.key != self.effect.key)
        return WORLD.put(campaign, world._replace(effects=(*others, self.effect)))


class EffectChanged(Event):
    kind = "magic.effect-changed"
    effect: Effect
    what: Literal["held", "inside", "body"]

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world, new = WORLD.of(campaign), self.effect
        effects = tuple(new if each.key == new.key else each for each in world.effects)
        return WORLD.put(campaign, world._replace(effects=effects))

    def rests_on(self) -> Iterable[int]:
        return [self.effect.begun]


class EffectEnded(Event):
    kind = "magic.effect-ended"
    begun: int
    spell: str
    grade: int
    aim: Aim
    cause: Ending
    note: str | None = None

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        world, key = WORLD.of(campaign), (self.begun, self.aim.who, self.aim.thing)
        effects = tuple(each for each in world.effects if each.key != key)
        return WORLD.put(campaign, world._replace(effects=effects))


class DeedDone(Event):
    """What a spell or an elemental does at once, to something that has no sheet or no number."""

    kind = "magic.worked"
    deed: str
    """An id, which the wording has as the term `magic.deed.<deed>`."""
    who: Who | None = None
    aim: Aim | None = None
    figures: tuple[Figure, ...] = ()
    weapon: str | None = None


class AttackRolled(Event):
    kind = "magic.attack-rolled"
    who: Who
    hit: bool

    def headline(self) -> dict[str, str]:
        return {"result": "hit" if self.hit else "miss"}


class SpellUnused(Event):
    """Someone who bears a weapon under a spell strikes with another, or names none."""

    kind = "magic.spell-unused"
    who: Who
    spell: str
    weapon: str
    begun: int

    def rests_on(self) -> Iterable[int]:
        return [self.begun]


class SkillTried(Event):
    kind = "magic.skill-tried"
    who: Who
    skill: str


class Checked(Event):
    kind = "magic.checked"
    who: Who
    result: Rolled

    def headline(self) -> dict[str, str]:
        return {"result": self.result}


class SilverHanded(Event):
    kind = "magic.silver-handed"
    who: Who
    taker: Who


class Struck(Event):
    """An attack's damage, and all that adds to it or comes off."""

    kind = "magic.struck"
    who: Who
    damage: int
    modifiers: tuple[Modifier, ...]
    total: int

    def rests_on(self) -> Iterable[int]:
        return (each.entry for each in self.modifiers if each.entry)


class AdventureEnded(Event):
    kind = "magic.adventure-ended"
