"""A receipt as forums, mail and shells hand it back."""

import re
from collections.abc import Iterator
from itertools import islice

from campaign_ledger.domain.engine.canonical import DEEPEST_NESTING, canonical
from campaign_ledger.domain.errors import BadInput, NewerVersion
from campaign_ledger.domain.proofs.receipts import Receipt
from campaign_ledger.domain.proofs.strict_json import DECODER

_LARGEST_PASTE = 2 * 2**20
_VERSION = re.compile(r"campaign-ledger-receipt/([0-9]{1,9})")
_START = re.compile(r'\{\s*"(?:format|checkpoint|start|tables|roll|seed_path|draw)"')
_MOST_STARTS = 100
_BREAK = re.compile(r"[\r\n][\s>]*+|[\u00ad\u200b-\u200f\u2060\ufeff]")
_QUOTE = re.compile("[“”„«»]")
_AS_WRITTEN = r"\u2014\u0020campaign-ledger/"


def find_receipt(pasted: str) -> Receipt:
    """The one receipt within whatever was pasted around it."""
    if len(pasted) > _LARGEST_PASTE:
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
            fields, _ = DECODER.raw_decode(text, start.start())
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
