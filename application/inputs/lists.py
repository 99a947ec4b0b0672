"""Several values in one option."""

import re
from collections.abc import Iterable


def listed(typed: Iterable[str] | None) -> tuple[str, ...]:
    """An option that may be repeated, or hold several values with commas between them."""
    parts = (part.strip() for each in typed or () for part in re.split("[,;]", each))
    return tuple(filter(None, parts))
