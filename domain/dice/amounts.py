"""An amount that a move takes as a number or as dice, such as harm or healing."""

import re
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_core import PydanticKnownError

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.fields import LARGEST_AMOUNT, Number
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.errors import BadInput

if TYPE_CHECKING:
    from campaign_ledger.domain.dice.notation import Expression


def read_amount(typed: object) -> object:
    """A whole number stays a number, as the releases stored it.

    Its bounds are checked here, since the union would answer that it is no text.
    """
    if isinstance(typed, str) and re.fullmatch(r"\s*[-−+]?[0-9]{1,20}\s*", typed):
        typed = int(typed.replace("−", "-"))
    if isinstance(typed, int) and typed > LARGEST_AMOUNT:
        raise PydanticKnownError("less_than_equal", {"le": LARGEST_AMOUNT})
    if isinstance(typed, int) and typed < -LARGEST_AMOUNT:
        raise PydanticKnownError("greater_than_equal", {"ge": -LARGEST_AMOUNT})
    return typed


Amount = Annotated[
    Annotated[str, Field(min_length=1, max_length=10_000)] | Number, BeforeValidator(read_amount)
]
"""Text comes first, so that a door asks for text. Give its `Input` `tries=[1]`."""

_MINUS = ("-", "−", "–")


def _above_zero(amount: int | str) -> int | str:
    if amount < 1 if isinstance(amount, int) else amount.strip().startswith(_MINUS):
        raise PydanticKnownError("greater_than_equal", {"ge": 1})
    return amount


PositiveAmount = Annotated[Amount, AfterValidator(_above_zero)]
"""A number from 1 up, or dice with no minus before them."""


def amount_of(
    decision: Decision, amount: int | str, purpose: Purpose, seen_by: Audience | None = None
) -> int:
    """A number as it stands. An expression is rolled, and counts as 0 where it falls below."""
    if isinstance(amount, int):
        return amount
    from campaign_ledger.domain.dice.rolling import roll_expression

    return max(roll_expression(decision, purpose, dice_of(amount), dice_seen_by=seen_by), 0)


def dice_of(amount: str) -> "Expression":
    from campaign_ledger.domain.dice.notation import read_expression

    expression = read_expression(amount, needs_dice=False)
    if expression.reach > LARGEST_AMOUNT:
        raise BadInput("An amount can be at most {limit}.", limit=LARGEST_AMOUNT)
    return expression


def signed_amount(decision: Decision, amount: int | str, who: str, seen_by: Audience | None) -> int:
    """A minus before dice makes all that follows it a loss: -1d6+1 takes off 2 to 7."""
    if isinstance(amount, int):
        return amount
    typed = amount.strip()
    is_loss = typed.startswith(_MINUS)
    rolled = amount_of(decision, typed[is_loss:], Purpose("dice.amount", who), seen_by)
    return -rolled if is_loss else rolled
