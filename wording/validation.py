"""What is wrong with a value that no model can hold, in the reader's words."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaign_ledger.domain.errors import BadInput, CampaignError
from campaign_ledger.domain.messages import Message, msg

_PLAIN = {
    "missing": msg("this is missing"),
    "extra_forbidden": msg("there is no such key"),
    "string_unicode": msg("it is not valid Unicode"),
    "attribute_twice": msg("an attribute is given twice"),
    **dict.fromkeys(("string_too_short", "too_short"), msg("it is empty")),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), msg("it must be a whole number")
    ),
    **dict.fromkeys(("bool_type", "bool_parsing"), msg("it must be true or false, without quotes")),
    "string_type": msg("it must be text, in quotes"),
    "tuple_type": msg("it must be a list, in square brackets"),
    **dict.fromkeys(
        ("model_type", "model_attributes_type", "dict_type"),
        msg("it must be a table of keys and values"),
    ),
}


def from_validation(error: ValidationError) -> BadInput:
    first = error.errors()[0]
    field = next((part[:60] for part in reversed(first["loc"]) if isinstance(part, str)), "")
    return BadInput("Cannot use the value of “{field}”: {why}.", field=field, why=fault(first))


def as_campaign_error(error: CampaignError | ValidationError) -> CampaignError:
    return from_validation(error) if isinstance(error, ValidationError) else error


def fault(error: ErrorDetails) -> Message | str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "string_too_long" | "too_long":
            return msg("its length must be at most {limit}", limit=limits["max_length"])
        case "less_than_equal":
            return msg("it must be at most {limit}", limit=limits["le"])
        case "greater_than_equal":
            return msg("it must be at least {limit}", limit=limits["ge"])
        case "literal_error":
            typed, choices = str(error["input"])[:60], re.findall("'(.*?)'", limits["expected"])
            return msg("“{typed}” is not one of: {choices}", typed=typed, choices=choices)
        case "string_pattern_mismatch" if "http" in limits["pattern"]:
            return msg("a link starts with http:// or https://, and has no spaces")
        case "string_pattern_mismatch" if "Cc" in limits["pattern"]:
            return msg("it holds a control character")
        case "string_pattern_mismatch" if str(error["input"]).strip():
            return msg("it is not written in the form that it takes")
        case "string_pattern_mismatch":
            return msg("it is empty")
    return _PLAIN.get(error["type"], error["msg"])
