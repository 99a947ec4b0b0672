"""Checkpoints: C2SP signed notes that pin a campaign's history at one size."""

from base64 import b64decode, b64encode
from hashlib import sha256
from typing import NamedTuple

_ED25519 = b"\1"


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes
    signature: bytes
    """The key's id, then the Ed25519 signature."""

    def body(self) -> str:
        return f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n"

    def note(self) -> str:
        return f"{self.body()}\n— {self.origin} {b64encode(self.signature).decode()}\n"

    def signed_by(self, verifier_key: str) -> bool:
        from cryptography.exceptions import InvalidSignature
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        public = public_key_in(verifier_key, self.origin)
        if public is None or self.signature[:4] != _key_id(self.origin, public):
            return False
        key = Ed25519PublicKey.from_public_bytes(public)
        try:
            key.verify(self.signature[4:], self.body().encode())
        except InvalidSignature:
            return False
        return True


def sign(origin: str, size: int, root: bytes, private_key: bytes) -> Checkpoint:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.from_private_bytes(private_key)
    unsigned = Checkpoint(origin, size, root, b"")
    key_id = _key_id(origin, key.public_key().public_bytes_raw())
    return unsigned._replace(signature=key_id + key.sign(unsigned.body().encode()))


def verifier_key(origin: str, private_key: bytes) -> str:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    public = Ed25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw()
    return _verifier_key(origin, public)


def public_key_in(key: str, origin: str) -> bytes | None:
    """The 32 bytes in a verifier key; None unless it is a well-formed key of that origin."""
    try:
        public = b64decode(key.split("+", 2)[2], validate=True)[1:]
    except (ValueError, IndexError):
        return None
    return public if len(public) == 32 and key == _verifier_key(origin, public) else None


def _key_id(origin: str, public: bytes) -> bytes:
    return sha256(origin.encode() + b"\n" + _ED25519 + public).digest()[:4]


def _verifier_key(origin: str, public: bytes) -> str:
    return f"{origin}+{_key_id(origin, public).hex()}+{b64encode(_ED25519 + public).decode()}"
