"""A roll's arithmetic. One computation gives the result, its explanation and its odds."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import model_validator

from campaign_ledger.domain.engine.dice_terms import require_thrown
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import Frozen, Who
from campaign_ledger.domain.engine.rolls import Purpose


class Modifier(Frozen):
    amount: int
    reason: str
    """A term of the game's wording, such as `duel.fear`."""
    entry: int | None = None
    """The move that it comes from; None for the move at hand, or for the rules themselves."""
    label: str | None = None
    """Users' own name for it, such as a weapon's."""


def sum_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.amount for modifier in modifiers)


class Reckoned(Event):
    """The sum made with the roll just before it. It is sealed apart from the dice."""

    kind = "dice.reckoned"
    rule: str
    who: Who | None = None
    against: Who | None = None
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    signs: tuple[int, ...] | None = None
    """1 or -1 for each die, where some are taken off."""
    modifiers: tuple[Modifier, ...]
    total: int
    at_least: int | None = None
    at_most: int | None = None
    basis: tuple[Modifier, ...] | None = None
    """The parts of `at_most`."""
    opposed: bool | None = None
    """The higher of this and `against`'s sum under the same rule wins."""
    rulings: tuple[str, ...] | None = None
    expression: str | None = None
    """Where it is more than a plain sum. `modifiers` then only lists the counters in it."""
    terms: tuple[str, ...] | None = None
    working: str | None = None
    """The expression with each term's value in its place, unless it is one term."""

    @model_validator(mode="after")
    def _thrown_by_its_terms(self) -> Self:
        require_thrown(self.terms, self.faces, self.sides)
        return self

    @property
    def success(self) -> bool:
        return (self.at_least is None or self.total >= self.at_least) and (
            self.at_most is None or self.total <= self.at_most
        )

    def rests_on(self) -> Iterable[int]:
        return (each.entry for each in (*self.modifiers, *(self.basis or ())) if each.entry)


def reckon(
    purpose: Purpose,
    sides: Sequence[int],
    faces: Sequence[int],
    modifiers: Iterable[Modifier] = (),
    *,
    at_least: int | None = None,
    at_most: Sequence[Modifier] | None = None,
    opposed: bool = False,
    rulings: Sequence[str] = (),
    signs: Sequence[int] | None = None,
) -> Reckoned:
    """Dice plus `modifiers`, against a number to reach or a sum to stay within."""
    counted = tuple(each for each in modifiers if each.amount)
    dice = sum(f * s for f, s in zip(faces, signs, strict=True)) if signs else sum(faces)
    return Reckoned(
        rule=purpose.rule,
        who=purpose.who,
        against=purpose.against,
        sides=tuple(sides),
        faces=tuple(faces),
        signs=tuple(signs) if signs and -1 in signs else None,
        modifiers=counted,
        total=dice + sum_of(counted),
        at_least=at_least,
        at_most=None if at_most is None else sum_of(at_most),
        basis=None if at_most is None else tuple(each for each in at_most if each.amount),
        opposed=opposed or None,
        rulings=tuple(rulings) or None,
    )
