"""A receipt's form, as `docs/receipts.md` specifies it. It may come from anyone."""

import json
import re
from base64 import b64decode, b64encode
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue

from campaign_ledger.domain.beacon.chain_info import ChainInfo
from campaign_ledger.domain.engine.canonical import canonical
from campaign_ledger.domain.engine.entries import Entry, Opening
from campaign_ledger.domain.engine.fields import Frozen, Hash
from campaign_ledger.domain.proofs.escapes import escape, hardened

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_MARKUP = re.compile(r'[ \[\]:]|(?<!"seed)_')

HashPath = tuple[Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]{43}=$")], ...]


def written_path(hashes: list[bytes]) -> HashPath:
    return tuple(b64encode(each).decode() for each in hashes)


def read_path(path: HashPath) -> list[bytes]:
    return list(map(b64decode, path))


class Opened(Frozen):
    salt: Hash
    event: dict[str, JsonValue]

    def opening(self) -> Opening:
        return Opening(bytes.fromhex(self.salt), canonical(self.event), ())


class Included(Frozen):
    """An entry, and its way to the checkpoint's root. In a run, only the ends have one."""

    entry: dict[str, JsonValue]
    path: HashPath
    opening: Opened | None = None

    @classmethod
    def of(cls, entry: Entry, path: list[bytes], *, opened: bool = True) -> Self:
        given = entry.opening if opened else None
        opening = Opened(salt=given.salt.hex(), event=json.loads(given.data)) if given else None
        return cls(entry=json.loads(entry.data), path=written_path(path), opening=opening)


class DrawProof(Frozen):
    """It has either `run` or `marks`."""

    chain: ChainInfo | None = None
    """None for quicknet."""
    run: tuple[Included, ...] | None = None
    """Every entry from the call to the roll, or to the mark of its turn if that is later."""
    marks: tuple[Included, ...] | None = None
    """Where those are too many: the draw's first mark, and that of the roll's own move."""


class Receipt(Frozen):
    format: Literal["campaign-ledger-receipt/1"]
    checkpoint: str
    start: Included
    tables: tuple[Included, ...]
    salt: Included | None = None
    roll: Included
    seed_path: HashPath
    draw: DrawProof | None = None

    def text(self) -> str:
        """One line of ASCII. Spaces and markup are escaped, so a forum finds nothing to change."""
        line = json.dumps(self.model_dump(exclude_none=True), separators=(",", ":"))
        return _STRING.sub(_without_markup, hardened(line)) + "\n"


def _without_markup(string: re.Match[str]) -> str:
    return _MARKUP.sub(lambda found: escape(found[0]), string[0])
