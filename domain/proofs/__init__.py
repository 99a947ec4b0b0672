"""The arithmetic of the proofs, as `docs/formats.md` specifies it."""
