"""A roster's columns for a season that was begun on paper."""

import re
from collections.abc import Callable

from pydantic import ValidationError

from campaign_ledger.domain.duel import CarryOver
from campaign_ledger.domain.engine.message_values import TermFor
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.validation import from_validation

BALANCE_COLUMNS = {
    "honor": ("honour", "честь", "ære"),
    "vice": ("порочность", "порок", "last"),
    "wounds": ("раны", "ранения", "sår"),
    "points": ("score", "очки", "баллы", "point"),
    "victories": ("wins", "победы", "побед", "sejre"),
}
_WHOLE = re.compile(r"([-−–+]?)\s*([0-9]{1,9})(?:[.,]0+)?")


def balances_in(name: str, cell: Callable[[str], str]) -> list[CarryOver]:
    """An empty cell leaves its value as joining gave it. A row with none has no such move."""
    values = {key: _number(key, text) for key in BALANCE_COLUMNS if (text := cell(key).strip())}
    try:
        return [CarryOver.model_validate({"who": name, **values})] if values else []
    except ValidationError as error:
        raise from_validation(error) from None


def _number(key: str, text: str) -> int:
    match = _WHOLE.fullmatch(text)
    if not match:
        raise BadInput(
            "In the column “{column}” write a whole number, not “{typed}”.",
            column=TermFor("duel.sheet.victories" if key == "victories" else f"duel.{key}"),
            typed=text[:100],
        )
    return int(match[2]) * (1 if match[1] in ("", "+") else -1)
