"""Whether the GM could have foreseen a drawn roll."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from campaign_ledger.domain.beacon.draws import Blindness, Draw
from campaign_ledger.domain.beacon.moves import due_text
from campaign_ledger.domain.engine.chain import QUICKNET, Chain

BeaconVerdict = Literal["unforeseen", "drawn", "bypassed"]
"""From the strongest to the weakest."""
Doubt = (
    Blindness
    | Literal[
        "switched-off", "late-table", "reused", "other-chain", "unseen", "not-covered", "seen-late"
    ]
)


class Witness(NamedTuple):
    """What a player brings of their own."""

    sizes: Sequence[int] = ()
    """Of the checkpoints that they kept, and that this history bears out."""
    seen: float | None = None
    """When they had copied those, in Unix seconds."""
    chain: Chain | None = None


class Judged(NamedTuple):
    draw: Draw
    doubt: Doubt | None
    """Why it is not `unforeseen`."""

    @property
    def verdict(self) -> BeaconVerdict:
        if self.doubt in ("switched-off", "late-table"):
            return "bypassed"
        return "drawn" if self.doubt else "unforeseen"

    def data(self) -> dict[str, object]:
        draw, chain = self.draw, self.draw.chain
        return {
            "verdict": self.verdict,
            "why": self.doubt,
            "round": draw.round,
            "due": due_text(chain, draw.round),
            "link": chain.link(draw.round),
            "signature": draw.signature,
            "called_at": draw.call,
            "call_end": draw.call_end,
            "drawn_at": draw.start,
            "chain": chain.hash,
            "quicknet": chain == QUICKNET,
        }


def judge(draw: Draw, roll: int, table: int, witness: Witness, *, reused: bool = False) -> Judged:
    """`roll` and `table` are the entries at which the dice were thrown, and committed to."""
    return Judged(draw, _doubt(draw, roll, table, witness, reused))


def _doubt(draw: Draw, roll: int, table: int, witness: Witness, reused: bool) -> Doubt | None:
    if draw.signature is None:
        return "switched-off"
    if table >= draw.start:
        return "late-table"
    if reused:
        return "reused"
    if draw.blind and draw.blind[0] <= roll:
        return draw.blind[1]
    if draw.chain != (witness.chain or QUICKNET):
        return "other-chain"
    if witness.seen is None:
        return "unseen"
    # One that holds the draw as well cannot have been copied before the round, whatever is said.
    if table > draw.call_end or not any(draw.call_end <= n < draw.start for n in witness.sizes):
        return "not-covered"
    return None if witness.seen < draw.chain.due(draw.round) else "seen-late"


def weakest_draw(judged: Iterable[Judged | None]) -> Judged | None:
    order = get_args(BeaconVerdict)
    return max(filter(None, judged), key=lambda each: order.index(each.verdict), default=None)
