"""A campaign's language, told without opening it: help and usage errors load no database code."""

import mmap
import os
from contextlib import suppress

from campaign_ledger.wording.language import LANGUAGES

_FARTHEST = 100_000_000
_AFTER_THE_LANGUAGE = b'","origin":"campaign-ledger/'


def language_of(location: str) -> str | None:
    """A ledger file and an export both hold the first entry as it is, with its keys in order.

    Users' text cannot pass for it, since the quotes in a text are escaped.
    """
    if not os.path.isfile(location):
        return None
    with (
        suppress(OSError, ValueError),
        open(location, "rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        end = data.find(_AFTER_THE_LANGUAGE, 0, _FARTHEST)
        before = data[max(end - 20, 0) : max(end, 0)].decode("latin-1")
        return next((each for each in LANGUAGES if before.endswith(f'"lang":"{each}')), None)
    return None
