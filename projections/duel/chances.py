"""The exact chances of one exchange.

Every sum, every use of Fortune and the cost of an aim is asked of the rules themselves. Only the
order of the steps is stated here, as a tree of icepool dice.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

import icepool  # type: ignore[import-untyped, unused-ignore]

from campaign_ledger.domain.duel.events import WoundsChanged
from campaign_ledger.domain.duel.exchange_events import FortuneUsed
from campaign_ledger.domain.duel.fortune import after_fortune
from campaign_ledger.domain.duel.honor import deed_of_aim, judge
from campaign_ledger.domain.duel.rolls import DIE, FATAL, TO_HIT, sum_for, wound_from
from campaign_ledger.domain.duel.rulings import TIE
from campaign_ledger.domain.duel.state import SEASON, Die, PendingDice, Stance, Step
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.dice_supply import Dice, Throw, Thrower, WantedRoll
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign

Spent = tuple[str, ...]
"""Who has used Fortune in this exchange."""

_D10 = icepool.d(DIE)
_UNDECIDED = ""


class Chances(NamedTuple):
    """One duellist's, over the whole exchange: someone who is killed first does not hit."""

    first: Fraction
    hit: Fraction
    wound: Fraction
    kill: Fraction


class _Shot(NamedTuple):
    hit: bool = False
    wound: int = 0
    kill: bool = False


class _Rerolled(Exception):
    """The rules have asked for a new die."""


class _NoDice(Thrower):
    def throw(self, wanted: WantedRoll) -> Throw:
        raise _Rerolled


class ExchangeCalculator:
    """For one pair with fixed perks and Fortune orders, whose aims and delays may vary."""

    def __init__(self, challenger: str, challenged: str) -> None:
        self._parties = (challenger, challenged)
        self._known: dict[object, icepool.Die[Any]] = {}

    def chances(self, campaign: Campaign) -> dict[str, Chances]:
        """`campaign` has their exchange begun, no die rolled, and none of its secrets missing."""
        outcomes = _then(self._order(campaign), lambda order: self._shots(campaign, *order))

        def chance(holds: Callable[[Any], bool]) -> Fraction:
            ways = sum(count for outcome, count in outcomes.items() if holds(outcome))
            return Fraction(ways, outcomes.denominator())

        def of(index: int, who: str) -> Chances:
            return Chances(
                first=chance(lambda each: each[0] == who),
                hit=chance(lambda each: each[index].hit),
                wound=chance(lambda each: each[index].wound > 0),
                kill=chance(lambda each: each[index].kill),
            )

        return {who: of(index, who) for index, who in enumerate(self._parties, 1)}

    def _order(self, campaign: Campaign) -> icepool.Die[Any]:
        """Who is first. Fortune that was spent before a tie stays spent."""
        challenger, challenged = self._parties
        on_a_tie = challenger if TIE.of(campaign) == "challenger-first" else _UNDECIDED

        def winner(totals: Sequence[int], spent: Spent) -> tuple[str, Spent]:
            lead = totals[0] - totals[1]
            return (challenger if lead > 0 else challenged) if lead else on_a_tie, spent

        def attempt(state: Any) -> Any:
            first, spent = state
            if first != _UNDECIDED:
                return state
            rolled = self._roll(campaign, "order", self._parties, spent)
            return _then(rolled, lambda each: winner(*each))

        return icepool.Die([(_UNDECIDED, ())]).map(attempt, star=False, repeat="inf")

    def _shots(self, campaign: Campaign, first: str, spent: Spent) -> icepool.Die[Any]:
        """Who was first, the challenger's shot, and the challenged's."""
        second = self._other(first)

        def outcome(opening: _Shot, reply: _Shot) -> tuple[str, _Shot, _Shot]:
            return (first, opening, reply) if first == self._parties[0] else (first, reply, opening)

        def answered(opening: _Shot, spent: Spent) -> Any:
            if opening.kill:
                return outcome(opening, _Shot())
            decision = _scratch(campaign)
            if deed := deed_of_aim(campaign, _stance(campaign, first).aim):
                judge(decision, first, deed)
            WoundsChanged.add(decision, second, opening.wound, "shot-wound")
            replies = self._shot(decision.campaign, second, spent, is_second=True)
            return _then(replies, lambda each: outcome(opening, each[0]))

        openings = self._shot(campaign, first, spent, is_second=False)
        return _then(openings, lambda each: answered(*each))

    def _shot(
        self, campaign: Campaign, who: str, spent: Spent, *, is_second: bool
    ) -> icepool.Die[Any]:
        stance = _stance(campaign, who)
        if stance.aim == "air" or (stance.spare and is_second):
            return icepool.Die([(_Shot(), spent)])
        before = SEASON.of(campaign).duellists[self._other(who)].wounds

        def wounded(totals: Sequence[int], spent: Spent) -> tuple[_Shot, Spent]:
            wound = wound_from(campaign, totals[0])
            return _Shot(True, wound, before + wound >= FATAL), spent

        @cache
        def hit(spent: Spent) -> icepool.Die[Any]:
            return _then(self._roll(campaign, "wound", [who], spent), lambda each: wounded(*each))

        def landed(totals: Sequence[int], spent: Spent) -> Any:
            return hit(spent) if totals[0] >= TO_HIT else (_Shot(), spent)

        key = (who, _bonus(campaign, "shot", who), _bonus(campaign, "wound", who), spent, before)
        if key not in self._known:
            rolled = self._roll(campaign, "shot", [who], spent)
            self._known[key] = _then(rolled, lambda each: landed(*each))
        return self._known[key]

    def _roll(
        self, campaign: Campaign, step: Step, owners: Sequence[str], spent: Spent
    ) -> icepool.Die[Any]:
        """The totals that stand once Fortune has had its say, and who has spent it by then."""
        bonuses = tuple(_bonus(campaign, step, who) for who in owners)
        target = SEASON.of(campaign).duellists[self._other(owners[0])]
        key = (step, tuple(owners), bonuses, spent, target.wounds)

        @cache
        def settled(faces: tuple[int, ...], rerolled: tuple[str, ...], spent: Spent) -> Any:
            dice = tuple(
                Die(owner=who, face=face, rerolled=who in rerolled)
                for who, face in zip(owners, faces, strict=True)
            )
            use = _use_of_fortune(campaign, spent, PendingDice(step=step, dice=dice))
            if use is None:
                return tuple(map(sum, zip(faces, bonuses, strict=True))), spent
            index = owners.index(use.owner)
            after = ((*rerolled, use.owner), tuple(sorted((*spent, use.who))))
            return _then(
                _D10, lambda face: settled((*faces[:index], face, *faces[index + 1 :]), *after)
            )

        if key not in self._known:
            thrown = icepool.tupleize(*[_D10] * len(owners))
            self._known[key] = _then(thrown, lambda faces: settled(faces, (), spent))
        return self._known[key]

    def _other(self, who: str) -> str:
        return self._parties[who == self._parties[0]]


def _then(die: Any, step: Callable[[Any], Any]) -> icepool.Die[Any]:
    """What follows from each outcome, which may be another die."""
    following: icepool.Die[Any] = die.map(step, star=False)
    return following


def _bonus(campaign: Campaign, step: Step, who: str) -> int:
    return sum_for(campaign, step, Die(owner=who, face=0)).total


def _stance(campaign: Campaign, who: str) -> Stance:
    intent = SEASON.of(campaign).duel_of(who).side(who).intent
    assert intent
    return intent.stance


def _use_of_fortune(campaign: Campaign, spent: Spent, pending: PendingDice) -> FortuneUsed | None:
    """The first reroll that the standing orders call for."""
    decision = _scratch(campaign)
    for who in spent:
        decision.record(FortuneUsed(who=who, step=pending.step, owner=who))
    try:
        after_fortune(decision, pending)
    except _Rerolled:
        use = decision.records[-1].event
        assert isinstance(use, FortuneUsed)
        return use
    return None


def _scratch(campaign: Campaign) -> Decision:
    return Decision(campaign, LedgerState(), 0, Dice(_NoDice()))
