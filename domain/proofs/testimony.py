"""What a player brings to the check of a drawn roll."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.chain import Chain
from campaign_ledger.domain.proofs.checkpoints import Checkpoint


class Testimony(NamedTuple):
    kept: Sequence[Checkpoint] = ()
    seen: float | None = None
    """By when they had copied the checkpoint of the call, in Unix seconds."""
    chain: Chain | None = None
    """The one that they trust, if that is not quicknet."""
