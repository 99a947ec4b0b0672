"""The campaign's one clock: waiting, resting, and the rounds in which sleepers may wake."""

from collections.abc import Container, Iterator
from typing import Annotated

from pydantic import Field

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Input, listed
from campaign_ledger.domain.engine.fields import Label, Who
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.effects.endings import (
    break_rest,
    end_effect,
    require_up_elsewhere,
)
from campaign_ledger.domain.magic.world.contests import D100
from campaign_ledger.domain.magic.world.events import TimePassed
from campaign_ledger.domain.magic.world.inputs import GmsWord, creatures
from campaign_ledger.domain.magic.world.measures import HOUR, ROUND, read_duration, read_hours
from campaign_ledger.domain.magic.world.sheet_events import RestCounted, Slept, ValueStated, Woke
from campaign_ledger.domain.magic.world.sheet_values import (
    change,
    current,
    needed,
    restate,
    secrecy,
)
from campaign_ledger.domain.magic.world.state import (
    SECOND_RULES,
    WORLD,
    active_creature,
    conscious_creature,
    creature,
    is_active,
    round_under_way,
)

LYING = 3
"""An hour lying down counts as this many at ease."""
POINT = LYING * HOUR
"""The seconds at ease that give one power point."""


def pass_time(
    decision: Decision, seconds: int, *, same_round: bool = False, resting: Container[str] = ()
) -> None:
    """Time that someone does not spend `resting` breaks their week of rest."""
    clock = WORLD.of(decision.campaign).clock + seconds
    decision.record(TimePassed(seconds=seconds, clock=clock, same_round=same_round or None))
    for effect in WORLD.of(decision.campaign).over_by(clock):
        end_effect(decision, effect, "expired")
    if decision.revision >= SECOND_RULES:
        for who, each in WORLD.of(decision.campaign).creatures.items():
            if each.rested and who not in resting and is_active(decision.campaign, who):
                break_rest(decision, who)


def require_no_round(campaign: Campaign) -> None:
    if what := round_under_way(campaign):
        raise Refused(
            "magic.round",
            "{what} Add to them with {action[magic.prepare]}, or cast them with "
            "{action[magic.round]}.",
            what=what,
        )


def spend_time(decision: Decision, seconds: int, resting: Container[str] = ()) -> None:
    """Time outside a cast. Sleepers roll for every round that they have not yet rolled for."""
    require_no_round(decision.campaign)
    pass_time(decision, seconds, resting=resting)
    for who in list(sleepers_due(decision.campaign)):
        if current(decision.campaign, who, "FYS") is not None:
            _roll_to_wake(decision, who)


def sleepers_due(campaign: Campaign) -> Iterator[str]:
    world = WORLD.of(campaign)
    for who, each in world.creatures.items():
        due = each.asleep is not None and each.asleep + ROUND <= world.clock
        if due and is_active(campaign, who):
            yield who


def _roll_to_wake(decision: Decision, who: str) -> None:
    """A sleeper wakes on d100 ≤ FYS, rolled every round."""
    basis = [Modifier(amount=needed(decision.campaign, who, "FYS"), reason="magic.fys")]
    since, seen_by = creature(decision.campaign, who).asleep, secrecy(decision.campaign, who)
    assert since is not None
    for clock in range(since + ROUND, WORLD.of(decision.campaign).clock + 1, ROUND):
        roll = decision.check(Purpose("magic.wake", who), D100, at_most=basis, sum_seen_by=seen_by)
        if roll.success:
            decision.record(Woke(who=who))
            return
        decision.record(Slept(who=who, clock=clock, still=True))


class Wait(Move):
    """Waiting gives no power points back."""

    kind = "magic.wait"
    about = About(
        "Let time pass", "Move the clock on. It gives no power points back.", "3r", rolls=True
    )

    duration: Annotated[
        Label, Input("DURATION", "Duration", "Like 3r (rounds), 30s, 5m, 2h or 7d.", tries=["1s"])
    ]

    def decide(self, decision: Decision) -> None:
        spend_time(decision, read_duration(self.duration))


class Rest(Move):
    """1 power point for each hour lying down, or each 3 at ease, up to PSY.

    A part of a point is kept for the next rest, unless the points are full.
    """

    kind = "magic.rest"
    about = About(
        "Rest",
        "Win back a power point for each hour lying down.",
        "Zot Ylva --hours 8",
        "Zot --hours 8 --on-watch Ylva",
        rolls=True,
    )

    resting: Annotated[
        tuple[Who, ...],
        Field(min_length=1, max_length=200),
        Input("NAME...", "Who rests", "All who rest through these hours.", choices=creatures),
    ]
    hours: Annotated[
        Label | int, Input("--hours N", "Hours", "How long, like 8 or 1.5.", tries=["1"])
    ]
    at_ease: Annotated[
        bool, Input("--at-ease", "At ease", "Not lying down: a point for each 3 hours.")
    ] = False
    on_watch: Annotated[
        tuple[Who, ...],
        Field(max_length=200),
        Input(
            "--on-watch NAME",
            "On watch",
            "Who is at ease through the same hours, while the others lie down.",
            choices=creatures,
            read=listed,
        ),
    ] = ()

    def ease(self) -> dict[str, bool]:
        """Everyone who rests, and whether they are only at ease."""
        return dict.fromkeys(self.resting, self.at_ease) | dict.fromkeys(self.on_watch, True)

    def decide(self, decision: Decision) -> None:
        seconds, resting = read_hours(str(self.hours)), self.ease()
        for who in resting:
            active_creature(decision.campaign, who)
        for who in self.on_watch:
            conscious_creature(decision.campaign, who)
            require_up_elsewhere(decision, who)
        spend_time(decision, seconds, resting)
        for who, at_ease in resting.items():
            if is_active(decision.campaign, who):
                self._rest(decision, who, seconds, at_ease=at_ease)

    def _rest(self, decision: Decision, who: str, seconds: int, *, at_ease: bool) -> None:
        sheet = creature(decision.campaign, who)
        missing = max(sheet.value("psy") - sheet.value("power"), 0)
        points, part = divmod(sheet.value("rest") + seconds * (1 if at_ease else LYING), POINT)
        if points >= missing:
            points, part = missing, 0
        change(decision, who, "power", points, "at-ease" if at_ease else "rested")
        if sheet.npc or part != sheet.value("rest"):
            restate(decision, who, "rest", ValueStated(who=who, value="rest", total=part))
        if sheet.rested is not None:
            decision.record(RestCounted(who=who, seconds=sheet.rested + seconds, cause="rest"))


class Wake(Move):
    """Roll for the rounds that casts have taken; or, with a reason, wake by the GM's word."""

    kind = "magic.wake"
    about = About(
        "Wake",
        "A sleeper rolls for the rounds that casts have taken.",
        "Grum",
        by="request",
        rolls=True,
    )

    who: Actor
    reason: GmsWord = None

    def decide(self, decision: Decision) -> None:
        name = decision.campaign.name(self.who)
        if active_creature(decision.campaign, self.who).asleep is None:
            raise Refused("magic.wake", "{name} is not asleep.", name=name)
        if self.reason:
            decision.record(Woke(who=self.who, note=self.reason))
        elif self.who in sleepers_due(decision.campaign):
            _roll_to_wake(decision, self.who)
        else:
            raise Refused(
                "magic.wake",
                "{name} rolls once a round. Let one pass with {action[magic.wait]} (1r).",
                name=name,
            )
