"""RFC 8785 bytes, for the subset of JSON that entries use."""

from orjson import OPT_SORT_KEYS, OPT_STRICT_INTEGER, JSONEncodeError, dumps

from campaign_ledger.domain.errors import BadInput

LARGEST_NUMBER = 2**53 - 1
DEEPEST_NESTING = 32

_OPTIONS = OPT_SORT_KEYS | OPT_STRICT_INTEGER
_NESTED = (dict, list, tuple)
_NUMBERS = bytes.maketrans(b",[e", b"::.")
_NOT_ASCII = bytes.maketrans(bytes(range(128, 256)), b"x" * 128)
_PLAIN = bytes(set(range(1, 128)) - set(b'"\\'))


def canonical(value: object) -> bytes:
    """With ASCII keys and small integers only, sorted compact JSON is the RFC 8785 form."""
    _require_subset(value, DEEPEST_NESTING)
    try:
        return dumps(value, option=_OPTIONS)
    except JSONEncodeError:
        raise BadInput("Some text is not valid Unicode. Type or paste it again.") from None


def is_canonical(fields: object, data: bytes) -> bool:
    """Whether `data` is the form of an object whose depth a model goes on to check."""
    if _may_hold_fraction(data) or not (data.isascii() or _has_plain_keys(data)):
        return canonical(fields) == data
    return dumps(fields, option=_OPTIONS) == data


def _may_hold_fraction(data: bytes) -> bool:
    """Without its digits, a value that is a fraction begins with `.` or `e`."""
    return data.translate(_NUMBERS, b"-0123456789").find(b":.") >= 0


def _has_plain_keys(data: bytes) -> bool:
    """True only if every key of compact JSON is ASCII. An escape leaves that in doubt."""
    # This leaves quotes, backslashes, a NUL for the end of a key, and `x` for a byte beyond ASCII.
    outline = data.replace(b'":', b"\0").translate(_NOT_ASCII, _PLAIN)
    return outline.find(b"x\0") < 0 and outline.find(b"\\") < 0


def _require_subset(value: object, depth: int) -> None:
    if isinstance(value, _NESTED):
        if not depth:
            raise BadInput("Data is nested more than {limit} deep.", limit=DEEPEST_NESTING)
        if isinstance(value, dict):
            if not "".join(value).isascii():
                raise BadInput("The keys of an entry must be ASCII.")
            value = value.values()
        for each in value:
            # Most values are texts and numbers, which skip the call.
            if not (type(each) is str or (type(each) is int and abs(each) <= LARGEST_NUMBER)):
                _require_subset(each, depth - 1)
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) > LARGEST_NUMBER):
        raise BadInput("The numbers in an entry must be whole and below 2^53.")
    elif not (value is None or isinstance(value, str | int)):
        raise TypeError(f"{type(value).__name__} is not JSON")
