"""A move's key, with which it is recorded once however often it is sent."""

from collections.abc import Mapping
from hashlib import sha256

from campaign_ledger.domain.engine.corrections import LateReroll, MoveEntries, revisions_in
from campaign_ledger.domain.errors import Refused

_MAY_DIFFER = ("v", "rules", "held", "said", "source", "when")


def stored_key(key: object) -> str:
    return f"move:{sha256(str(key).encode(errors='replace')).hexdigest()}"


def require_retry(earlier: MoveEntries, sent: Mapping[str, object]) -> None:
    """Another move under a used key would be acknowledged and lost. `sent` has stored fields."""
    if isinstance(earlier.move, LateReroll):
        earlier = revisions_in(earlier.entries)[1][0]
    stored = earlier.move.stored() if earlier.move else {}
    if any(stored.get(name) != sent[name] for name in sent if name not in _MAY_DIFFER):
        raise Refused(
            "key",
            "This key belongs to another move, #{move}. Give each move a key of its own.",
            move=earlier.number,
        )
