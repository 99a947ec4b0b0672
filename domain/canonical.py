"""RFC 8785 bytes, for the subset of JSON that entries use."""

import json

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

LARGEST_NUMBER = 2**53 - 1
DEEPEST_NESTING = 32

_encode = json.JSONEncoder(
    ensure_ascii=False, sort_keys=True, separators=(",", ":"), check_circular=False
).encode


def canonical(value: object) -> bytes:
    """With ASCII keys and small integers only, sorted compact JSON is the RFC 8785 form."""
    _check(value, DEEPEST_NESTING)
    try:
        return _encode(value).encode()
    except UnicodeEncodeError:
        raise BadInput(msg("Some text is not valid Unicode. Type or paste it again.")) from None


def _check(value: object, depth: int) -> None:
    if isinstance(value, dict):
        if not "".join(value).isascii():
            raise BadInput(msg("The keys of an entry must be ASCII."))
        value = list(value.values())
    if isinstance(value, list | tuple):
        if depth == 0:
            raise BadInput(msg("Data is nested more than {limit} deep.", limit=DEEPEST_NESTING))
        for item in value:
            if type(item) is not str:
                _check(item, depth - 1)
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) > LARGEST_NUMBER):
        raise BadInput(msg("The numbers in an entry must be whole and below 2^53."))
