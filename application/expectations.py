"""What a script's `expect` line names on a sheet, and whether it is as typed."""

import re
from collections.abc import Mapping

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import Refused

_DANISH_KEYS = {"kp": "body", "kropspoint": "body", "kraftpoint": "power"}
_SIGN = re.compile(r"^[−–+](?=\d)")


def matches(found: object, expected: str) -> bool:
    """In any case, and with a true minus or a plus before a number."""
    plain = _SIGN.sub(lambda sign: "" if sign[0] == "+" else "-", expected)
    return name_key(as_text(found)) == name_key(plain)


def as_text(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


def look_up(data: object, key: str) -> object:
    """A part of a key can itself hold a dot, as a weapon's name may."""
    names = sorted(data, key=len, reverse=True) if isinstance(data, Mapping) else []
    wanted = name_key(key)
    for name in names:
        assert isinstance(data, Mapping)
        if name_key(name) in (wanted, _DANISH_KEYS.get(wanted)):
            return data[name]
        if wanted.startswith(name_key(name) + "."):
            return look_up(data[name], wanted[len(name_key(name)) + 1 :])
    raise Refused(
        "expect", "There is no key “{key}”. There are: {choices}.", key=key, choices=sorted(names)
    )
