"""The resistance table, and every other d100 that is not the cast itself."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.sums import Modifier, sum_of
from campaign_ledger.domain.magic.world.events import Certain, Judged

D100 = (100,)
EVEN = 50
STEP = 5
WARD_GRADE = 1
"""A ward is an ANTIMAGI and an ENERGISTRÅLE of this grade, whatever its own."""


def active(what: str, amount: int, entry: int | None = None) -> Modifier:
    """The resistance table's active side: each point adds 5 to the chance."""
    return _side(f"magic.own-{what}", amount, STEP, entry)


def passive(what: str, amount: int, entry: int | None = None) -> Modifier:
    """Its passive side: each point takes 5 off."""
    return _side(f"magic.their-{what}", amount, -STEP, entry)


def _side(reason: str, amount: int, step: int, entry: int | None) -> Modifier:
    return Modifier(amount=step * amount, reason=reason, entry=entry, label=f"{amount}×{STEP}")


class Contest(NamedTuple):
    """To overcome is to roll d100 ≤ 50 + 5 × (active − passive)."""

    purpose: Purpose
    active: Modifier
    passive: Modifier
    seen_by: Audience | None = None
    rulings: tuple[str, ...] = ()

    @property
    def basis(self) -> tuple[Modifier, ...]:
        return Modifier(amount=EVEN, reason="magic.base"), self.active, self.passive

    @property
    def chance(self) -> int:
        return min(max(sum_of(self.basis), 0), 100)


def overcome(decision: Decision, contest: Contest) -> bool:
    """At 100 or more, or 0 or less, no die is rolled."""
    purpose = contest.purpose
    if 0 < contest.chance < 100:
        return roll_under(decision, purpose, contest.basis, contest.seen_by, contest.rulings)
    assert purpose.who
    certain = Certain(rule=purpose.rule, who=purpose.who, basis=contest.basis)
    decision.record(certain, contest.seen_by)
    return _judged(decision, purpose, contest.chance == 100)


def roll_under(
    decision: Decision,
    purpose: Purpose,
    basis: Sequence[Modifier],
    seen_by: Audience | None = None,
    rulings: Sequence[str] = (),
) -> bool:
    reckoned = decision.check(purpose, D100, at_most=basis, sum_seen_by=seen_by, rulings=rulings)
    return _judged(decision, purpose, reckoned.success)


def _judged(decision: Decision, purpose: Purpose, success: bool) -> bool:
    assert purpose.who
    decision.record(
        Judged(rule=purpose.rule, who=purpose.who, against=purpose.against, success=success)
    )
    return success
