"""JSON from a stranger, which every reader must read alike."""

import json
from typing import Any


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Two readers could take different values for a repeated key."""
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a repeated key")
    return fields


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
