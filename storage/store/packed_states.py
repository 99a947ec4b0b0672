"""A state as bytes: compressed lines, each with a part's name, its shape's hash and its JSON."""

import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial

from campaign_ledger.domain.engine.game import load_game
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.engine.unread_games import GamesOnDemand, StoredState
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.storage.state_forms import StateForm, unreadable_state
from campaign_ledger.storage.store.differences import Parts, restored

UNUSABLE = (zlib.error, ValueError, KeyError, CampaignError)
_LARGEST = 200_000_000


def packed(snapshot: Snapshot, label: str = "") -> bytes:
    return pack(parts_of(snapshot), f"{snapshot.seq}{label}")


def unpacked(
    state: bytes, seq: int, label: str = "", *, on_demand: bool = False
) -> Snapshot | None:
    try:
        if on_demand:
            return joined_on_demand(seq, [texts_in(state, f"{seq}{label}")])
        return joined(seq, unpack(state, f"{seq}{label}"))
    except UNUSABLE:
        return None


def pack(parts: Parts, heading: str) -> bytes:
    lines = [
        b" ".join((name.encode(), _form(name).shape, _form(name).written(part)))
        for name, part in parts.items()
    ]
    return zlib.compress(b"\n".join([heading.encode(), *lines]), 1)


def unpack(state: bytes, heading: str) -> Parts:
    found = texts_in(state, heading)
    return {name: _form(name).read(found[name]) for name in found}


def holds_parts(state: bytes, heading: str, parts: Parts) -> bool:
    """Writing is quicker than reading, so only a part that is written otherwise is read."""
    found = texts_in(state, heading)
    return found.keys() == parts.keys() and all(
        _form(name).written(part) == found[name] or _form(name).read(found[name]) == part
        for name, part in parts.items()
    )


def parts_of(snapshot: Snapshot) -> Parts:
    _, campaign, ledger_state = snapshot
    return {"campaign": campaign._replace(games={}), "books": ledger_state, **campaign.games}


def joined(seq: int, parts: Parts, held_as: Callable[[Parts], Parts] = dict) -> Snapshot:
    games = dict(parts)
    campaign, ledger_state = games.pop("campaign"), games.pop("books")
    return Snapshot(seq, campaign._replace(games=held_as(games)), ledger_state)


def joined_on_demand(
    seq: int, layers: Sequence[Mapping[str, bytes]], thinned: Collection[str] = ()
) -> Snapshot:
    """From a whole state's texts, and any short one's. A game with a listed shape stays unread."""
    parts = {}
    for name in layers[-1]:
        texts = [layer[name] for layer in layers if name in layer]
        part = StoredState(texts, partial(_read, name, texts, thinned))
        parts[name] = part if _listed_shape(name) else part.state
    return joined(seq, parts, GamesOnDemand)


def _read(name: str, texts: Sequence[bytes], thinned: Collection[str]) -> object:
    try:
        layers = [{name: _form(name).read(text)} for text in texts]
    except ValueError:
        raise unreadable_state() from None
    return restored(layers[-1], layers[0], thinned)[name]


def texts_in(state: bytes, heading: str) -> dict[str, bytes]:
    inflater = zlib.decompressobj()
    first, *lines = inflater.decompress(state, _LARGEST).split(b"\n")
    if not inflater.eof or first != heading.encode():
        raise ValueError("not this snapshot, or not all of it")
    parts = {}
    for line in lines:
        name, shape, data = line.split(b" ", 2)
        if shape != _shape_of(name.decode()):
            raise ValueError("the state had another shape")
        parts[name.decode()] = data
    return parts


def _listed_shape(part: str) -> str | None:
    return GAMES[part].shape if part in GAMES else None


def _shape_of(part: str) -> bytes:
    listed = _listed_shape(part)
    return listed.encode() if listed else _form(part).shape


@cache
def _form(part: str) -> StateForm:
    core = {"campaign": Campaign, "books": LedgerState}
    return StateForm(core.get(part) or type(load_game(part).part.empty))
