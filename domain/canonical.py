"""RFC 8785 bytes, for the subset of JSON that entries use."""

from pydantic_core import PydanticSerializationError, to_json

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

LARGEST_NUMBER = 2**53 - 1
DEEPEST_NESTING = 32
_LISTS = (list, tuple)


def canonical(value: object) -> bytes:
    """With ASCII keys and small integers only, sorted compact JSON is the RFC 8785 form."""
    try:
        return to_json(_sorted(value, DEEPEST_NESTING))
    except PydanticSerializationError:
        raise BadInput(msg("Some text is not valid Unicode. Type or paste it again.")) from None


def _sorted(value: object, depth: int) -> object:
    """A copy with its keys in order. Most values are texts and numbers, which skip the call."""
    if isinstance(value, dict) and depth:
        if not "".join(value).isascii():
            raise BadInput(msg("The keys of an entry must be ASCII."))
        copy = {}
        for key in sorted(value):
            each = value[key]
            plain = type(each) is str or (type(each) is int and abs(each) <= LARGEST_NUMBER)
            copy[key] = each if plain else _sorted(each, depth - 1)
        return copy
    if isinstance(value, _LISTS) and depth:
        return [_sorted(each, depth - 1) for each in value]
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int) and abs(value) <= LARGEST_NUMBER:
        return value
    if isinstance(value, int | float):
        raise BadInput(msg("The numbers in an entry must be whole and below 2^53."))
    if isinstance(value, dict | list | tuple):
        raise BadInput(msg("Data is nested more than {limit} deep.", limit=DEEPEST_NESTING))
    raise TypeError(f"{type(value).__name__} is not JSON")
