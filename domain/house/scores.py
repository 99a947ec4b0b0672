"""Points in any game: a weight for a tally or a counter, and the GM's awards."""

from typing import Annotated

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Draft, Input, StatedReason
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Label, Number, Who
from campaign_ledger.domain.engine.lookup import unknown
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.tallies import TALLIES
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.house.state import HOUSE, named
from campaign_ledger.domain.messages import msg

OF_A_COUNTER = "house."
"""Before a counter's name, it tells the counter from a tally."""


class _Scored(Event):
    """The score is counted from history, so this only marks the game as played."""

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return HOUSE.put(campaign, HOUSE.of(campaign))


class Weighted(_Scored):
    kind = "house.weighted"
    value: str
    """A tally's id, or `house.<counter>`."""
    weight: int


class Awarded(_Scored):
    kind = "house.awarded"
    who: Who
    points: int
    note: str


def _weighable(draft: Draft) -> list[str]:
    counters = HOUSE.of(draft.campaign).counters
    public = (name for name, rule in counters.items() if not rule.secret)
    return [*(OF_A_COUNTER + name if TALLIES.find(name) else name for name in public), *TALLIES.ids]


class Score(Move):
    """It holds for the whole campaign, past and future, and replaces an earlier weight."""

    kind = "house.score"
    about = About(
        "Give a weight",
        "Make a tally or a public counter worth points, for the whole campaign.",
        "fights-won 5",
        "damage-taken -1",
        gms_word=True,
    )

    value: Annotated[
        Label,
        Input(
            "TALLY|COUNTER",
            "What counts",
            "A tally, such as fights-won, or a counter.",
            choices=_weighable,
            terms="tally-",
        ),
    ]
    weight: Annotated[
        Number, Input("WEIGHT", "Points for each", "0 takes the weight away.", tries=[1])
    ]

    def decide(self, decision: Decision) -> None:
        value = TALLIES.find(self.value) or OF_A_COUNTER + self._counter(decision.campaign)
        decision.record(Weighted(value=value, weight=self.weight))

    def _counter(self, campaign: Campaign) -> str:
        counters = HOUSE.of(campaign).counters
        name = named(self.value.removeprefix(OF_A_COUNTER), counters)
        if name is None:
            missing = msg("“{typed}” is neither a tally nor a counter.", typed=self.value)
            raise unknown(self.value, [*TALLIES.ids, *counters], self.kind, missing)
        if counters[name].secret and self.weight:
            raise Refused(
                self.kind,
                "The counter “{counter}” is secret, and points count only what is public.",
                counter=name,
            )
        return name


class Award(Move):
    """Also to the dead and the retired."""

    kind = "house.award"
    about = About(
        "Award points",
        "Give a character points by the GM's word, or take some away.",
        'Wren 3 --reason "The best line of the evening"',
        gms_word=True,
    )

    who: Actor
    points: Annotated[Number, Input("N", "Points", "Below 0, it is a penalty.", tries=[1])]
    reason: StatedReason

    def decide(self, decision: Decision) -> None:
        decision.record(Awarded(who=self.who, points=self.points, note=self.reason))
