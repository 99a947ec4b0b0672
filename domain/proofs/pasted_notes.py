"""Checkpoints as forums, mail and shells hand them back. `proofs.js` reads the same forms."""

import re
from base64 import b64decode
from collections.abc import Iterable
from typing import NamedTuple

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.proofs.checkpoints import Checkpoint

# No field holds any of these. They are quoting, hyphenation, or a dash in the wrong code page.
_FILLER = r"&(?:gt|nbsp|shy);|<w?br ?/?>|[^!-~\n]|[>|-]"
_ESCAPE = r"\\\s*(?:[nr]|u((?:\s*[0-9a-f]){4}))"
_NAME = r"\s*".join("campaignledger/") + r"\s*"
_HEX = r"(?:[0-9a-f]\s*)"
_BASE64 = r"(?:[A-Za-z0-9+/]\s*)"
_NOTE = (
    rf"{_NAME}({_HEX}{{31}}[0-9a-f])\s+((?:[0-9]\s*){{0,14}}[0-9])\s+({_BASE64}{{43}}=)"
    rf"\s*(?:\S\s*){{0,24}}?{_NAME}({_HEX}{{32}})({_BASE64}{{91}}=)"
)
# An origin also stands in a key, in JSON and at the end of a sentence, where it starts no note.
_REMNANT = (
    rf"(?i){_NAME}{_HEX}{{8}}(?!\s|{_HEX}{{24}}(?:[\".,}}]|\+\s*{_HEX}{{8}}\+))"
    rf"|/\s*{_HEX}{{32}}{_BASE64}{{40,110}}="
)


class Pasted(NamedTuple):
    checkpoints: list[Checkpoint]
    garbled: int | None
    """The first line with something that looks like a checkpoint, but cannot be read."""


def read_notes(pasted: str) -> Pasted:
    """Every note within whatever was pasted around it, each once."""
    found: dict[Checkpoint, None] = {}

    def take(note: re.Match[str]) -> str:
        origin, size, root, signer, signature = ("".join(each.split()) for each in note.groups())
        if signer != origin:
            return note[0]
        origin = f"campaign-ledger/{origin}"
        found[Checkpoint(origin, int(size), b64decode(root), b64decode(signature))] = None
        return "#" + _line_ends(note[0])

    rest = re.sub(_NOTE, take, _bare(re.sub(_ESCAPE, _unescaped, _bare(pasted))))
    remnant = re.search(_REMNANT, rest)
    return Pasted(list(found), rest.count("\n", 0, remnant.start()) + 1 if remnant else None)


def exact_note(text: str) -> Checkpoint | None:
    """The note that `text` is, with nothing changed and nothing around it."""
    found = read_notes(text).checkpoints
    return found[0] if found and found[0].note() == text else None


def kept_checkpoints(texts: Iterable[str]) -> list[Checkpoint]:
    """Each text must hold one at least. To pass over a garbled one could hide a rewrite."""
    kept: list[Checkpoint] = []
    for found, garbled in map(read_notes, texts):
        if not found:
            raise BadInput(
                "No checkpoint was found. Paste all five lines, from "
                "`campaign-ledger/…` to the signature."
            )
        if garbled:
            raise BadInput(
                "The checkpoint at line {line} is cut short or garbled, so it cannot be compared. "
                "Copy all five of its lines again, or take it out.",
                line=garbled,
            )
        kept += found
    return list(dict.fromkeys(kept))


def without_notes(text: str) -> str:
    """Somebody's words, changed if need be so that none of them pass for a checkpoint."""
    if ("/" in text or "\\" in text) and any(read_notes(text)):
        return text.replace("/", "／").replace("\\", "＼")
    return text


def _bare(text: str) -> str:
    return re.sub(_FILLER, " ", text)


def _unescaped(escape: re.Match[str]) -> str:
    """A note in a receipt, an export or `--json` is a JSON string."""
    letter = chr(int("".join(escape[1].split()), 16)) if escape[1] else " "
    return letter.replace("\n", " ") + _line_ends(escape[0])


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")
