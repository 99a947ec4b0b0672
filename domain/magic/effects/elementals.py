"""What the four elementals can do, while their summoner gives them full attention."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, Own
from campaign_ledger.domain.engine.fields import Label, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.damage import (
    deal_damage,
    heal,
    roll_damage,
    roll_healing,
    wound,
)
from campaign_ledger.domain.magic.effects.endings import (
    disturb,
    end_effect,
    figures,
    require_up_elsewhere,
)
from campaign_ledger.domain.magic.effects.lookup import summons_of
from campaign_ledger.domain.magic.world import contests
from campaign_ledger.domain.magic.world.choices import Aim, Grades, Positive, Words
from campaign_ledger.domain.magic.world.events import DeedDone, EffectBegan
from campaign_ledger.domain.magic.world.inputs import SIZE, THING, creatures, others
from campaign_ledger.domain.magic.world.measures import ROUND
from campaign_ledger.domain.magic.world.sheet_values import needed, secrecy
from campaign_ledger.domain.magic.world.spells import ELEMENTALS, Harmful
from campaign_ledger.domain.magic.world.state import WORLD, Effect, active_creature, creature
from campaign_ledger.domain.messages import msg, term

CARRIES = 6
"""STØ for each grade."""


def _actions(draft: Draft) -> tuple[str, ...]:
    sheet = creatures(draft).get(draft.who)
    return ELEMENTALS[sheet.nature].actions if sheet and sheet.grade else ()


def _summoner(draft: Draft) -> list[str]:
    """The one target that is there whenever an elemental can act."""
    summons = summons_of(draft.campaign, draft.who)
    return [summons.caster] if summons else []


class Command(Move):
    """One action of an elemental. It takes none of the clock's time."""

    kind = "magic.command"
    about = About(
        "Command an elemental",
        "Have an elemental act. Its sheet lists its actions.",
        "Ember engulf --target Troll",
        by="request",
        rolls=True,
    )

    who: Actor
    action: Annotated[
        Label,
        Own(
            "ACTION",
            "Action",
            "One of carry, topple, guide, engulf, ignite, feed, heat, strike, find, trade "
            "and destroy.",
            choices=_actions,
        ),
    ]
    target: Annotated[
        Who | None,
        Own("--target NAME", "Target", "Whom it acts on.", choices=others, tries=_summoner),
    ] = None
    thing: Annotated[Words | None, THING] = None
    size: Annotated[Positive | None, SIZE] = None
    fire: Annotated[
        Grades | None, Input("--fire N", "Fire dice", "feed: how many d6 the fire does; else 1.")
    ] = None

    @classmethod
    def seat_of(cls, actor: str, campaign: Campaign) -> str:
        summons = summons_of(campaign, actor)
        return summons.caster if summons else actor

    def decide(self, decision: Decision) -> None:
        sheet, name = active_creature(decision.campaign, self.who), decision.campaign.name(self.who)
        summons, action = summons_of(decision.campaign, self.who), _ACTION_WORDS.read(self.action)
        if summons is None:
            raise Refused("magic.elemental", "{name} is no elemental.", name=name)
        actions = ELEMENTALS[sheet.nature].actions
        if action not in actions:
            raise Refused(
                "magic.elemental", "{name} can only: {actions}.", name=name, actions=actions
            )
        if not summons.held:
            raise Refused(
                "magic.concentration",
                "{name} acts only with the full attention of {caster}. Use "
                "{action[magic.concentrate]}.",
                name=name,
                caster=decision.campaign.name(summons.caster),
            )
        require_up_elsewhere(decision, summons.caster)
        if self.target == self.who:
            raise Refused("magic.elemental", "An elemental cannot be its own target.")
        if self.target:
            active_creature(decision.campaign, self.target)
        _ACTIONS[action](_Deed(decision, self, action, summons, sheet.nature))


class _Deed(NamedTuple):
    """One action being carried out. Asking for a target, thing or size that it lacks refuses."""

    decision: Decision
    order: Command
    action: str
    summons: Effect
    nature: str

    @property
    def grade(self) -> int:
        return self.summons.grade

    def lacks(self, *fields: str) -> Refused:
        option = msg(" | ".join(f"{{field[magic.command.{each}]}}" for each in fields))
        return Refused(
            "magic.elemental",
            "The action {action} needs {option}.",
            action=self.action,
            option=option,
        )

    def attack(self, nature: str | None = None) -> str:
        """Record the attack, and return its target. It ends the elemental's invisibility."""
        target = self.order.target
        if target is None:
            raise self.lacks("target")
        if nature not in (None, creature(self.decision.campaign, target).nature):
            raise Refused(
                "magic.elemental", "The target must be this kind of elemental: {kind}.", kind=nature
            )
        self.tell()
        disturb(self.decision, self.order.who)
        return target

    def thing(self) -> str:
        if self.order.thing is None:
            raise self.lacks("thing")
        return self.order.thing

    def size(self) -> int:
        if self.order.target:
            return needed(self.decision.campaign, self.order.target, "STØ")
        if self.order.size is None:
            raise self.lacks("target", "size")
        return self.order.size

    def hit(self, victim: str, dice: int, sides: int, harm: Harmful) -> None:
        damage = roll_damage(self.decision, self.order.who, dice, sides)
        deal_damage(self.decision, victim, damage, harm, "elemental", self.order.who)

    def tell(self, **numbers: int) -> None:
        order = self.order
        aim = Aim(who=order.target, thing=order.thing)
        self.decision.record(
            DeedDone(deed=self.action, who=order.who, aim=aim, figures=figures(**numbers))
        )


def _carry(deed: _Deed) -> None:
    """A sylph carries for 4 squares through the air; an undine through water, 8 a round."""
    if deed.size() > (most := CARRIES * deed.grade):
        raise Refused("magic.size", "It carries at most STØ {most}.", most=most)
    if deed.nature == "sylph":
        deed.tell(squares=4)
    else:
        deed.tell(speed=8)


def _topple(deed: _Deed) -> None:
    """The sylph's STY against the STØ of what it blows at."""
    campaign, who, target = deed.decision.campaign, deed.order.who, deed.order.target
    contest = contests.Contest(
        Purpose("magic.topple", who, target),
        contests.active("sty", needed(campaign, who, "STY")),
        contests.passive("sto", deed.size()),
        secrecy(campaign, target),
    )
    deed.tell()
    contests.overcome(deed.decision, contest)


def _guide(deed: _Deed) -> None:
    """A missile gets +5 to hit and +1d3 damage for each grade."""
    damage = roll_damage(deed.decision, deed.order.who, deed.grade, 3)
    deed.tell(to_hit=5 * deed.grade, damage=damage)


def _engulf(deed: _Deed) -> None:
    """Flames do E d6 of heat, less armour. Water crushes and drowns for 1d8, past any armour."""
    if deed.nature == "salamander":
        deed.hit(deed.attack(), deed.grade, 6, "heat")
    else:
        deed.hit(deed.attack(), 1, 8, "piercing")


def _at_a_thing(deed: _Deed) -> None:
    """The ledger only records it, and the GM says what comes of it."""
    deed.thing()
    deed.tell()


def _feed(deed: _Deed) -> None:
    """The fire's damage is rolled, and heals."""
    decision, who = deed.decision, deed.order.who
    deed.tell()
    heal(decision, who, roll_healing(decision, who, deed.order.fire or 1), "fed")


def _heat(deed: _Deed) -> None:
    """For E rounds a metal weapon does 1d6 more. The weapon itself takes E d6."""
    decision, order, seconds = deed.decision, deed.order, deed.grade * ROUND
    effect = Effect(
        begun=decision.number,
        spell=deed.summons.spell,
        grade=deed.grade,
        caster=order.who,
        on=order.target,
        thing=deed.thing(),
        ends=WORLD.of(decision.campaign).clock + seconds,
        figures=figures(heat=1),
    )
    deed.tell()
    decision.record(EffectBegan(effect=effect, seconds=seconds))
    harm = figures(harm=roll_damage(decision, order.who, deed.grade))
    decision.record(DeedDone(deed="weapon-damaged", aim=effect.aim, figures=harm))


def _strike(deed: _Deed) -> None:
    """At 30 + 10 for each grade, for E d4."""
    decision, who, victim = deed.decision, deed.order.who, deed.attack()
    basis = [
        Modifier(amount=30, reason="magic.base"),
        Modifier(amount=10 * deed.grade, reason="magic.by-grade", entry=deed.summons.begun),
    ]
    if contests.roll_under(decision, Purpose("magic.strike", who, victim), basis):
        deed.hit(victim, deed.grade, 4, "plain")


def _trade(deed: _Deed) -> None:
    """It and a salamander lose body points one for one, until either is gone."""
    decision, who, victim = deed.decision, deed.order.who, deed.attack("salamander")
    points = min(creature(decision.campaign, each).value("body") for each in (who, victim))
    wound(decision, victim, points, "elemental", who)
    wound(decision, who, points, "elemental", victim)


def _destroy(deed: _Deed) -> None:
    """Grade against grade."""
    victim = deed.attack(ELEMENTALS[deed.nature].destroys)
    theirs = summons_of(deed.decision.campaign, victim)
    assert theirs
    contest = contests.Contest(
        Purpose("magic.overcome", deed.order.who, victim),
        contests.active("grade", deed.grade, deed.summons.begun),
        contests.passive("grade", theirs.grade, theirs.begun),
    )
    if contests.overcome(deed.decision, contest):
        end_effect(deed.decision, theirs, "destroyed")


_ACTIONS: dict[str, Callable[[_Deed], None]] = {
    "carry": _carry,
    "topple": _topple,
    "guide": _guide,
    "engulf": _engulf,
    "ignite": _at_a_thing,
    "feed": _feed,
    "heat": _heat,
    "strike": _strike,
    "find": _at_a_thing,
    "trade": _trade,
    "destroy": _destroy,
}
_ACTION_WORDS = Vocabulary(
    "magic.elemental",
    term("magic", "Action"),
    {
        "carry": ("bær", "нести"),
        "topple": ("vælt", "опрокинуть"),
        "guide": ("styr", "направить"),
        "engulf": ("indhyl", "охватить"),
        "ignite": ("antænd", "поджечь"),
        "feed": ("nær", "питаться"),
        "heat": ("ophed", "раскалить"),
        "strike": ("slå", "ударить"),
        "find": ("find", "искать"),
        "trade": ("byt", "разменять"),
        "destroy": ("ødelæg", "уничтожить"),
    },
)
