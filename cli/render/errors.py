"""Errors in the reader's words."""

import re
from typing import TYPE_CHECKING

from campaign_ledger.cli.render.language import _, say
from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg

if TYPE_CHECKING:
    from pydantic import ValidationError

# A URL typed in the wrong place is quoted back by whichever error it meets.
_PASSWORD = re.compile(r"(?<=://)[^\s:/@]*:\S*@|(?<=password=)[^\s&”]*")


def error_text(error: CampaignError) -> str:
    text = _PASSWORD.sub("", say(error.message))
    if isinstance(error, Refused):
        text = _("Refused ({rule}): {why}", rule=error.rule, why=text)
    else:
        text = _("Error: {why}", why=text)
    return f"{error.place}: {text}" if error.place else text


def from_validation(error: "ValidationError") -> BadInput:
    """A value that no move can hold."""
    first = error.errors()[0]
    field = next((str(part) for part in reversed(first["loc"]) if isinstance(part, str)), "")
    limits = first.get("ctx", {})
    why: Message | str
    match first["type"]:
        case "string_too_long" | "too_long":
            why = msg("it is longer than {limit}", limit=limits["max_length"])
        case "less_than_equal":
            why = msg("it is above {limit}", limit=limits["le"])
        case "greater_than_equal":
            why = msg("it is below {limit}", limit=limits["ge"])
        case "string_pattern_mismatch" if "http" in limits["pattern"]:
            why = msg("a link starts with http:// or https://, and has no spaces")
        case "string_too_short" | "too_short" | "string_pattern_mismatch":
            why = msg("it is empty")
        case "literal_error":
            why = msg("it must be {choices}", choices=limits["expected"].replace(" or ", ", "))
        case "string_unicode":
            why = msg("it is not valid Unicode")
        case _:
            why = first["msg"]
    return BadInput(msg("Cannot use the value of “{field}”: {why}.", field=field, why=why))
