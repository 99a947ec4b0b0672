"""What happens in a duel once it has begun."""

from collections.abc import Iterable

from campaign_ledger.domain.duel.aims import AimId
from campaign_ledger.domain.duel.events import DuelEvent
from campaign_ledger.domain.duel.state import Duel, Exchange, Fired, PendingDice, Season, Step
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Who


class InDuel(DuelEvent):
    """It changes the duel that `who` is fighting."""

    who: Who

    def evolve(self, season: Season, move: int) -> Season:
        duel = season.duel_of(self.who)
        return season.with_duel(duel, self.changed(duel, move))

    def changed(self, duel: Duel, move: int) -> Duel:
        raise NotImplementedError


def _going_on(duel: Duel) -> Exchange:
    """The exchange, with no halt in it."""
    assert duel.exchange
    return duel.exchange._replace(asking=None, pending=None)


class ExchangeBegan(DuelEvent):
    kind = "duel.exchange-began"
    challenger: Who
    challenged: Who
    number: int
    declarations: tuple[int, int]

    def evolve(self, season: Season, move: int) -> Season:
        duel = season.duel_of(self.challenger)
        begun = duel._replace(exchanges=self.number, exchange=Exchange())
        for side in (duel.challenger, duel.challenged):
            begun = begun.with_side(side._replace(intent=season.intent_of(side)))
            fired = Fired(move, duel.opponent(side.who).who, side.fortune_spent)
            duellist = season.duellists[side.who]._replace(last_fired=fired)
            season = season.with_duellist(side.who, duellist)
        return season.with_duel(duel, begun)

    def rests_on(self) -> Iterable[int]:
        return self.declarations


class OrderTied(InDuel):
    kind = "duel.order-tied"

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel._replace(exchange=_going_on(duel))


class OrderWon(InDuel):
    kind = "duel.order-won"
    by_ruling: bool | None = None

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel._replace(exchange=_going_on(duel)._replace(first=self.who))


class ShotFired(InDuel):
    kind = "duel.shot-fired"
    target: Who
    aim: AimId
    delay: int

    def changed(self, duel: Duel, move: int) -> Duel:
        exchange = _going_on(duel)
        aim = None if self.aim == "air" else self.aim
        return duel._replace(exchange=exchange._replace(fired=(*exchange.fired, self.who), aim=aim))


class ShotLanded(InDuel):
    kind = "duel.shot-landed"
    hit: bool

    def changed(self, duel: Duel, move: int) -> Duel:
        exchange = _going_on(duel)
        aim = exchange.aim if self.hit else None
        return duel._replace(exchange=exchange._replace(hit=self.hit, aim=aim))


class Wounded(InDuel):
    kind = "duel.wounded"
    shooter: Who
    amount: int

    def changed(self, duel: Duel, move: int) -> Duel:
        side = duel.side(self.who)
        duel = duel.with_side(side._replace(taken=side.taken + self.amount))
        return duel._replace(exchange=_going_on(duel)._replace(hit=False, aim=None))


class Halted(InDuel):
    """The holder of Fortune asked to decide for themselves."""

    kind = "duel.halted"
    pending: PendingDice
    unnamed: bool | None = None
    """`who` is merely the challenger, and a sealed `FortuneAsked` names the holder."""
    held: tuple[int, ...] | None = None

    def changed(self, duel: Duel, move: int) -> Duel:
        asking = None if self.unnamed else self.who
        exchange = _going_on(duel)._replace(
            asking=asking, pending=self.pending, held=self.held or ()
        )
        return duel._replace(exchange=exchange, since=move)


class FortuneAsked(InDuel):
    kind = "duel.fortune-asked"
    kept_by: tuple[Who, ...] = ()

    def changed(self, duel: Duel, move: int) -> Duel:
        assert duel.exchange
        assert duel.exchange.pending
        pending = duel.exchange.pending.model_copy(update={"kept_by": self.kept_by})
        return duel._replace(exchange=duel.exchange._replace(asking=self.who, pending=pending))


class FortuneUsed(InDuel):
    kind = "duel.fortune-used"
    step: Step
    owner: Who

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel.with_side(duel.side(self.who)._replace(fortune_spent=True))


class FortuneCalled(InDuel):
    """Fortune after the result. Its move is inserted before the one that holds the roll."""

    kind = "duel.fortune-called"
    roll: int

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel.with_side(duel.side(self.who)._replace(fortune_spent=True))


class ExchangeResumed(Event):
    kind = "duel.exchange-resumed"
    declarations: tuple[int, ...]

    def rests_on(self) -> Iterable[int]:
        return self.declarations


class FortuneKept(Event):
    kind = "duel.fortune-kept"
    who: Who


class ConductCounted(InDuel):
    """A deed has been counted in this duel, even if it changed neither Honor nor Vice."""

    kind = "duel.conduct-counted"
    reason: str

    def changed(self, duel: Duel, move: int) -> Duel:
        side = duel.side(self.who)
        return duel.with_side(side._replace(conduct=(*side.conduct, self.reason)))


class ExchangeEnded(InDuel):
    """Both survive, so `who`, the challenger, must continue or stop."""

    kind = "duel.exchange-ended"

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel._replace(
            challenger=duel.challenger._replace(intent=None),
            challenged=duel.challenged._replace(intent=None),
            exchange=None,
            deciding=True,
            since=move,
        )


class Decided(InDuel):
    kind = "duel.decided"
    continues: bool

    def changed(self, duel: Duel, move: int) -> Duel:
        return duel._replace(deciding=False, since=move)
