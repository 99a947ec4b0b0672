"""A receipt's form, as `docs/receipts.md` specifies it. It may come from anyone."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue

from campaign_ledger.domain.beacon.chain_info import ChainInfo
from campaign_ledger.domain.engine.canonical import DEEPEST_NESTING, canonical
from campaign_ledger.domain.engine.entries import Entry, Opening
from campaign_ledger.domain.engine.fields import Frozen, Hash
from campaign_ledger.domain.errors import BadInput, NewerVersion
from campaign_ledger.domain.proofs.escapes import escape, hardened

LARGEST_PASTE = 2 * 2**20

_VERSION = re.compile(r"campaign-ledger-receipt/([0-9]{1,9})")
_START = re.compile(r'\{\s*"(?:format|checkpoint|start|tables|roll|seed_path|draw)"')
_MOST_STARTS = 100
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_MARKUP = re.compile(r'[ \[\]:]|(?<!"seed)_')
_BREAK = re.compile(r"[\r\n][\s>]*+|[\u00ad\u200b-\u200f\u2060\ufeff]")
_QUOTE = re.compile("[“”„«»]")
_AS_WRITTEN = r"\u2014\u0020campaign-ledger/"

Path = tuple[Annotated[str, Field(pattern=r"^[A-Za-z0-9+/]{43}=$")], ...]


def written_path(hashes: list[bytes]) -> Path:
    return tuple(b64encode(each).decode() for each in hashes)


def read_path(path: Path) -> list[bytes]:
    return list(map(b64decode, path))


class Opened(Frozen):
    salt: Hash
    event: dict[str, JsonValue]

    def opening(self) -> Opening:
        return Opening(bytes.fromhex(self.salt), canonical(self.event), ())


class Included(Frozen):
    """An entry, and its way to the checkpoint's root. In a run, only the ends have one."""

    entry: dict[str, JsonValue]
    path: Path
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
    seed_path: Path
    draw: DrawProof | None = None

    def text(self) -> str:
        """One line of ASCII. Spaces and markup are escaped, so a forum finds nothing to change."""
        line = json.dumps(self.model_dump(exclude_none=True), separators=(",", ":"))
        return _STRING.sub(_without_markup, hardened(line)) + "\n"


def _without_markup(string: re.Match[str]) -> str:
    return _MARKUP.sub(lambda found: escape(found[0]), string[0])


def find_receipt(pasted: str) -> Receipt:
    """The one receipt within whatever was pasted around it."""
    if len(pasted) > LARGEST_PASTE:
        raise BadInput("This is too large to be a receipt. Copy only the post that holds it.")
    mended = _BREAK.sub("", pasted)
    # As it is written a receipt has no space, `>` or long dash, so any there is a forum's.
    bare = re.sub("[–—]", "--", re.sub(r"[\s>]", "", _QUOTE.sub('"', mended)))
    versions = set(_VERSION.findall(bare))
    if not versions:
        raise BadInput(
            "No receipt was found. Ask the GM for {action[receipt]}, and copy all of it. "
            "An export is checked with {action[verify]}."
        )
    if min(map(int, versions)) > 1:
        raise NewerVersion("This receipt is from a newer Campaign Ledger. Upgrade, and try again.")
    for text in (bare if _AS_WRITTEN in bare else "", pasted, mended, _QUOTE.sub('"', mended)):
        found = {each.text(): each for each in _receipts_in(text)}
        if len(found) > 1:
            raise BadInput("There are several receipts here. Check one at a time.")
        if found:
            return found.popitem()[1]
    raise BadInput(
        "The receipt is cut short or garbled. Copy all of it, with the brackets at both ends."
    )


def _receipts_in(text: str) -> Iterator[Receipt]:
    for start in islice(_START.finditer(text), _MOST_STARTS):
        try:
            fields, _ = _DECODER.raw_decode(text, start.start())
            _require_shallow(fields, DEEPEST_NESTING)
            canonical(fields)
            yield Receipt.model_validate(fields)
        except RecursionError:
            raise BadInput(
                "Data is nested more than {limit} deep.", limit=DEEPEST_NESTING
            ) from None
        except (ValueError, BadInput):
            continue


def _require_shallow(value: object, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth == 0:
            raise RecursionError
        for item in value.values() if isinstance(value, dict) else value:
            _require_shallow(item, depth - 1)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a key that two readers could read differently")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
