"""Casting: the preparation, the round in which spells work, and how a fumble turns around."""

from typing import Annotated, Self

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, StatedReason
from campaign_ledger.domain.engine.fields import Label
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.arms.weapon_spells import require_carried, require_named
from campaign_ledger.domain.magic.casting.chances import (
    can_double,
    chance_of,
    doubled_by,
    reading_chance,
    require_able,
    result_of,
)
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.outcomes import SpellOutcome, conclude, mark
from campaign_ledger.domain.magic.casting.requirements import free_name
from campaign_ledger.domain.magic.casting.targets import read_casting
from campaign_ledger.domain.magic.effects.clock import pass_time, require_no_round, sleepers_due
from campaign_ledger.domain.magic.effects.damage import settle_power
from campaign_ledger.domain.magic.effects.endings import (
    break_concentration,
    break_rest,
    disturb,
    require_up_elsewhere,
)
from campaign_ledger.domain.magic.rulings import CRITICALS, FAILED_SACRIFICE
from campaign_ledger.domain.magic.world.choices import Positive, PreparedSpell, Targets, Words
from campaign_ledger.domain.magic.world.contests import D100, roll_under
from campaign_ledger.domain.magic.world.events import Backfired, Prepared
from campaign_ledger.domain.magic.world.inputs import CHOICE, SIZE, TARGETS, THING
from campaign_ledger.domain.magic.world.measures import MINUTE, ROUND
from campaign_ledger.domain.magic.world.sheet_values import secrecy
from campaign_ledger.domain.magic.world.spells import SPELL_WORDS, SPELLS, SUMMONS
from campaign_ledger.domain.magic.world.state import SECOND_RULES, WORLD, creature, is_active
from campaign_ledger.domain.messages import msg

READING = 5 * MINUTE


def declared(campaign: Campaign, typed: Incantation, move: int) -> PreparedSpell:
    """A spell takes a round from memory, and 5 minutes from a book."""
    typed = typed.model_copy(update={"spell": SPELL_WORDS.read(typed.spell)})
    require_able(campaign, typed)
    by_heart = not typed.book_of and typed.spell in creature(campaign, typed.who).memory
    seconds = ROUND if by_heart else READING
    return read_casting(campaign, typed, move, seconds, early=isinstance(typed, Prepare))


def _prepare(decision: Decision, typed: Incantation) -> None:
    casting = declared(decision.campaign, typed, decision.number)
    if decision.revision >= SECOND_RULES:
        require_named(casting)
        require_carried(decision.campaign, casting)
    _warn_of_slips(decision, casting)
    decision.record(Prepared(casting=casting))
    disturb(decision, typed.who)
    break_rest(decision, typed.who)


def _warn_of_slips(decision: Decision, casting: PreparedSpell) -> None:
    if casting.double and not can_double(casting, casting.double):
        text = msg(
            "{spell} has nothing of that kind for {field[magic.cast.double]}.", spell=casting.spell
        )
        decision.warn(text)
    for who in sleepers_due(decision.campaign):
        if any(aim.who == who for aim in casting.aims):
            text = msg(
                "{name} counts as asleep, but has yet to roll to wake. To roll first, take this "
                "back with {action[undo]} and use {action[magic.wake]}.",
                name=decision.campaign.name(who),
            )
            decision.warn(text)


def _cast_prepared(decision: Decision) -> None:
    """In the order prepared, but OPLØSE first. What is read from a book works when it is read."""
    waiting, passed = WORLD.of(decision.campaign).prepared, 0
    for casting in sorted(waiting, key=lambda each: (each.seconds, each.row.kind != "dispel")):
        if casting in WORLD.of(decision.campaign).prepared:
            if casting.seconds > passed:
                pass_time(decision, casting.seconds - passed, same_round=passed > 0)
                passed = casting.seconds
            _cast(decision, casting)


def _cast(decision: Decision, casting: PreparedSpell) -> None:
    who, seen_by = casting.who, secrecy(decision.campaign, casting.who)
    try:
        require_able(decision.campaign, casting)
        require_up_elsewhere(decision, who)
    except Refused as refusal:
        decision.warn(refusal.message)
        conclude(decision, casting, "lost")
        return
    disturb(decision, who)
    reading = reading_chance(decision.campaign, casting)
    if reading and not roll_under(decision, Purpose("magic.read", who), reading, seen_by):
        conclude(decision, casting, "misread")
        return
    earlier = None if casting.begun == decision.number else casting.begun
    roll = decision.check(
        Purpose("magic.cast", who),
        D100,
        at_most=chance_of(decision.campaign, casting, earlier),
        rulings=[CRITICALS.name, FAILED_SACRIFICE.name] if casting.sacrifice else [CRITICALS.name],
        sum_seen_by=seen_by,
    )
    result = result_of(decision.campaign, casting, roll.at_most or 0, roll.total)
    power, doubled = creature(decision.campaign, who).value("power"), doubled_by(casting, result)
    conclude(decision, casting, result, doubled)
    if roll.success:
        SpellOutcome(decision, casting, doubled, power).run()
        if casting.row.physical:
            mark(decision, who)
    settle_power(decision, who, "magic.sacrificed")


class _Spell(Move, Incantation):
    def pinned(self, campaign: Campaign) -> Self:
        """An elemental keeps its name, which later moves know it by."""
        spell = SPELL_WORDS.find(self.spell)
        if spell is None or spell not in SUMMONS.values() or self.targets or self.choice:
            return self
        return self.model_copy(update={"choice": free_name(campaign, spell)})


class Cast(_Spell):
    """One caster's preparation and spell."""

    kind = "magic.cast"
    about = About(
        "Cast",
        "Prepare and cast one spell: a round from memory, 5 minutes from a book.",
        "Zot ILD --grade 2 --target Grum",
        "Zot ILD --grade 4 --sphere 3:Grum,Snik --sphere 1:Rat --dice 17,4,4,1,6",
        "Ylva OPLØSE --grade 3 --target Grum --choice VÆRN",
        by="request",
        rolls=True,
    )

    def decide(self, decision: Decision) -> None:
        require_no_round(decision.campaign)
        _prepare(decision, self)
        _cast_prepared(decision)


class Prepare(_Spell):
    """One of several spells in the coming round."""

    kind = "magic.prepare"
    about = About(
        "Prepare a spell",
        "Declare one of several spells for the coming round.",
        "Zot ILD --grade 2 --target Grum",
        by="request",
    )

    def decide(self, decision: Decision) -> None:
        if any(each.who == self.who for each in WORLD.of(decision.campaign).prepared):
            raise Refused(
                "magic.round",
                "{name} is already preparing a spell. Change it with {action[amend]}.",
                name=decision.campaign.name(self.who),
            )
        _prepare(decision, self)


class Round(Move):
    kind = "magic.round"
    about = About(
        "Cast prepared spells",
        "Cast the prepared spells in their order, but OPLØSE first.",
        rolls=True,
    )

    def decide(self, decision: Decision) -> None:
        if not WORLD.of(decision.campaign).prepared:
            raise Refused(
                "magic.round",
                "No spell is prepared. Use {action[magic.prepare]}, or let a round pass with "
                "{action[magic.wait]} (1r).",
            )
        _cast_prepared(decision)


class Backfire(Move):
    """The GM says how a fumble turned around.

    With targets, the spell, or another in its place, strikes them unopposed at the same grade.
    """

    kind = "magic.backfire"
    about = About(
        "Backfire",
        "Say how a fumble turns around. With a target, the spell strikes it unopposed.",
        'Zot --target Troll --reason "The shield goes to the troll"',
        rolls=True,
        gms_word=True,
    )

    who: Actor
    reason: StatedReason
    targets: Annotated[Targets, TARGETS] = ()
    spell: Annotated[
        Label | None,
        Input("--spell SPELL", "Spell", "The spell that it turns into.", choices=SPELLS),
    ] = None
    choice: Annotated[Words | None, CHOICE] = None
    thing: Annotated[Words | None, THING] = None
    size: Annotated[Positive | None, SIZE] = None

    def decide(self, decision: Decision) -> None:
        fumbled = WORLD.of(decision.campaign).fumbled
        fumble = next((each for each in fumbled if each.who == self.who), None)
        if fumble is None:
            name = decision.campaign.name(self.who)
            raise Refused(
                "magic.backfire", "{name} has not fumbled since the clock last moved.", name=name
            )
        decision.record(Backfired(who=self.who, fumbled=fumble.begun, note=self.reason))
        if self.targets or self.thing or self.spell or self.choice:
            typed = Incantation(
                who=self.who,
                spell=SPELL_WORDS.read(self.spell or fumble.spell),
                grade=fumble.grade,
                targets=self.targets,
                choice=self.choice or fumble.choice,
                thing=self.thing,
                size=self.size,
            )
            casting = read_casting(decision.campaign, typed, decision.number, 0)
            SpellOutcome(decision, casting).run()
            caster = creature(decision.campaign, self.who)
            if not (is_active(decision.campaign, self.who) and caster.conscious):
                break_concentration(decision, self.who)
