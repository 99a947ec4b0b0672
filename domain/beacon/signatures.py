"""A round's BLS signature, in drand's scheme `bls-unchained-g1-rfc9380`."""

from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from py_arkworks_bls12381 import G1Point, G2Point

SCHEME = "bls-unchained-g1-rfc9380"
DST = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"

Point = TypeVar("Point", "G1Point", "G2Point")


@lru_cache(maxsize=256)
def signs(public_key: str, round: int, signature: str) -> bool:
    """A round has exactly one signature that passes, so whoever fetches it has nothing to pick."""
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    key, point = _decoded(G2Point, public_key), _decoded(G1Point, signature)
    if key is None or point is None or not 0 < round < 2**64:
        return False
    message = G1Point.hash_to_curve(sha256(round.to_bytes(8)).digest(), DST)
    return GT.pairing_check([point, -message], [G2Point(), key])


def is_public_key(public_key: str) -> bool:
    from py_arkworks_bls12381 import G2Point

    return _decoded(G2Point, public_key) is not None


def _decoded(group: type[Point], text: str) -> Point | None:
    """The decoder must be the one that checks the subgroup: a signature plus a point of small
    order satisfies the pairing with other bytes, and so would give other dice.
    """
    try:
        point = group.from_compressed_bytes(bytes.fromhex(text))
    except ValueError:
        return None
    canonical = bytes(point.to_compressed_bytes()).hex() == text
    return point if canonical and point != group.identity() else None
