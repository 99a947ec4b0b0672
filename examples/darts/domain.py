"""The rules: a dart hits on d20 + skill of 11 or more, and each hit scores a point."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from campaign_ledger.domain.campaign.characters import Joining, newcomer
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, Actor, Own
from campaign_ledger.domain.engine.events import Changed, Event
from campaign_ledger.domain.engine.fields import Number, Who
from campaign_ledger.domain.engine.game import Game, Ruling
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.engine.sums import Modifier
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import msg

__all__ = ["Join", "Throw"]

TARGET = Ruling("darts.target", ("11", "15"), msg("What a throw must reach"))


class Thrower(NamedTuple):
    joined: int
    skill: int
    score: int = 0


class Board(NamedTuple):
    throwers: Mapping[str, Thrower] = {}


BOARD = GameState("darts", Board())


def _with_thrower(campaign: Campaign, who: str, thrower: Thrower) -> Campaign:
    return BOARD.put(campaign, Board({**BOARD.of(campaign).throwers, who: thrower}))


class Joined(Event):
    kind = "darts.joined"
    who: Who
    skill: int

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        return _with_thrower(campaign, self.who, Thrower(move, self.skill))


class Landed(Event):
    kind = "darts.landed"
    who: Who
    hit: bool

    def headline(self) -> Mapping[str, str | int]:
        return {"result": "hit" if self.hit else "miss"}


class ScoreChanged(Changed):
    kind = "darts.score-changed"
    value = "score"

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        thrower = BOARD.of(campaign).throwers[self.who]
        return _with_thrower(campaign, self.who, thrower._replace(score=self.total))


class Join(Joining):
    kind = "darts.join"
    about = About("Join", "Step up to the board.", "Robin --skill 2", by="request")

    name: Annotated[str, Own("NAME", "Name", "The thrower's whole name.")]
    skill: Annotated[Number, Own("--skill N", "Skill", "Added to each throw.")] = 0

    def decide(self, decision: Decision) -> None:
        who = newcomer(
            decision.campaign, self.name, BOARD.of(decision.campaign).throwers, self.kind
        )
        self.enrol(decision, self.name)
        decision.record(Joined(who=who, skill=self.skill))


class Throw(Move):
    kind = "darts.throw"
    about = About("Throw", "Throw one dart.", "Robin", by="request", rolls=True)

    who: Actor

    def decide(self, decision: Decision) -> None:
        decision.campaign.require_active(self.who)
        thrower = BOARD.of(decision.campaign).throwers.get(self.who)
        if thrower is None:
            name = decision.campaign.name(self.who)
            raise Refused("darts.join", "{name} must {action[darts.join]} first.", name=name)
        throw = decision.check(
            Purpose("darts.throw", self.who),
            [20],
            [Modifier(amount=thrower.skill, reason="darts.skill", entry=thrower.joined)],
            at_least=int(TARGET.of(decision.campaign)),
            rulings=[TARGET.name],
        )
        decision.record(Landed(who=self.who, hit=throw.success))
        if throw.success:
            decision.record(
                ScoreChanged(who=self.who, change=1, total=thrower.score + 1, reason="hit")
            )


class Darts(Game):
    part = BOARD
    rulings = (TARGET,)


MOVES = (Join, Throw)
GAME = Darts()
