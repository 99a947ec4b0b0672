"""A drand chain: a public beacon that signs one numbered round after another, on the clock."""

from math import ceil
from typing import NamedTuple


class Chain(NamedTuple):
    hash: str
    public_key: str
    genesis: int
    """When round 1 is due, in Unix seconds."""
    period: int

    def due(self, round: int) -> int:
        return self.genesis + self.period * (round - 1)

    def first_due_from(self, time: float) -> int:
        """The first round that is due at that time or later."""
        return max(ceil((time - self.genesis) / self.period), 0) + 1

    def address(self, relay: str, round: int) -> str:
        return f"{relay}/{self.hash}/public/{round}"

    def link(self, round: int) -> str:
        """Where anyone can compare a round by eye."""
        return self.address(PUBLIC_RELAYS[0], round)


QUICKNET = Chain(
    "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
    genesis=1692803367,
    period=3,
)
PUBLIC_RELAYS = (
    "https://api.drand.sh",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
    "https://drand.cloudflare.com",
)
