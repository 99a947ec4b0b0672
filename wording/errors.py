"""Errors in the reader's words."""

import errno
import os
import re
from dataclasses import replace
from typing import TYPE_CHECKING

from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.wording.language import _, say

if TYPE_CHECKING:
    from pydantic import ValidationError

# A URL in the wrong place is quoted back by whichever error it meets; a path keeps one slash of it.
_PASSWORD = re.compile(r"(?:(?<=://)|(?<=\w\w:[/\\]))[^\s:/@]*:\S*@|(?<=password=)[^\s&”]*")

_SYSTEM = {
    os.strerror(errno.ENOENT): msg("there is no such file or folder"),
    os.strerror(errno.EACCES): msg("permission is denied, or another program has it open"),
    os.strerror(errno.EISDIR): msg("it is a folder"),
    os.strerror(errno.ENOTDIR): msg("a part of its path is not a folder"),
    os.strerror(errno.ENOSPC): msg("the disk is full"),
    os.strerror(errno.EROFS): msg("the disk is read-only"),
}
"""The system's own words, which are English whatever the reader's language."""


def error_text(error: CampaignError) -> str:
    text = _PASSWORD.sub("", say(_worded(error.message)))
    if isinstance(error, Refused):
        text = _("Refused ({rule}): {why}", rule=error.rule, why=text)
    else:
        text = _("Error: {why}", why=text)
    return f"{error.place}: {text}" if error.place else text


def _worded(message: Message) -> Message:
    values = {key: _in_words(value) for key, value in message.values.items()}
    if isinstance(why := values.get("why"), str):
        values["why"] = _SYSTEM.get(why, why)
    return replace(message, values=values)


def _in_words(value: object) -> object:
    # Every command imports this module, and `--help` needs none of these.
    from campaign_ledger.domain.engine.message_values import RollFor, TermFor
    from campaign_ledger.wording.games import word
    from campaign_ledger.wording.sums import dice_name, purpose_text

    match value:
        case Message():
            return _worded(value)
        case list() | tuple():
            return list(map(_in_words, value))
        case TermFor(key):
            return word(key)
        case RollFor(purpose, sides):
            return f"{purpose_text(purpose, str)}: {dice_name(sides)}"
    return value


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
