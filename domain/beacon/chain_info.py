"""A chain as drand's `info` describes it."""

import json
from hashlib import sha256
from typing import Annotated, Self

from pydantic import Field, model_validator

from campaign_ledger.domain.beacon.signatures import SCHEME, is_public_key
from campaign_ledger.domain.engine.chain import Chain
from campaign_ledger.domain.engine.fields import Frozen, Hash
from campaign_ledger.domain.errors import BadInput

_YEAR_2100 = 4_102_444_800


class ChainInfo(Frozen):
    """The hash covers all the rest, so no chain can pass for another."""

    hash: Hash
    public_key: Annotated[str, Field(pattern=r"^[0-9a-f]{192}$")]
    genesis: Annotated[int, Field(ge=0, le=_YEAR_2100)]
    period: Annotated[int, Field(ge=1, le=86_400)]
    group: Hash
    name: Annotated[str, Field(max_length=100)]

    @model_validator(mode="after")
    def _has_its_hash(self) -> Self:
        name = "" if self.name == "default" else self.name
        times = self.period.to_bytes(4) + self.genesis.to_bytes(8)
        data = times + bytes.fromhex(self.public_key + self.group) + name.encode()
        if sha256(data).hexdigest() != self.hash:
            raise ValueError("not this chain's hash")
        return self

    def chain(self) -> Chain:
        return Chain(self.hash, self.public_key, self.genesis, self.period)


def read_chain(text: str) -> ChainInfo:
    """From what a relay gives for `info`, in either version of its API."""
    try:
        info = json.loads(text)
        scheme = info.get("schemeID") or info["scheme"]
        if scheme != SCHEME:
            raise BadInput(
                "This chain signs with {scheme}. Only {known} can be checked here.",
                scheme=str(scheme)[:60],
                known=SCHEME,
            )
        fields = {
            "hash": info.get("hash") or info["chain_hash"],
            "public_key": info["public_key"],
            "genesis": info["genesis_time"],
            "period": info["period"],
            "group": info.get("groupHash") or info["genesis_seed"],
            "name": info.get("beacon_id") or info.get("metadata", {}).get("beaconID", ""),
        }
    except (ValueError, LookupError, AttributeError, RecursionError):
        raise BadInput(
            "This is not a chain's description. Save what a drand relay gives for `info`."
        ) from None
    try:
        chain = ChainInfo.model_validate(fields)
    except ValueError:
        raise BadInput(
            "The chain's hash does not fit its key and times. Save its `info` again, unchanged."
        ) from None
    if not is_public_key(chain.public_key):
        raise BadInput("The chain's public key is not a valid one.")
    return chain
