"""The entries themselves, as written."""

from collections import deque
from collections.abc import Iterable, Iterator

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import KINDS, load_kinds
from campaign_ledger.domain.engine.fields import characters_in
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.projections.view import View


def entry_data(entry: Entry) -> dict[str, object]:
    """An entry that the viewer cannot open has the type `sealed`."""
    data: dict[str, object] = {"seq": entry.seq, "move": entry.move, "at": entry.at}
    data |= entry.event.stored() if entry.event else {"type": "sealed"}
    if entry.slot is not None:
        data["slot"] = entry.slot
    if entry.sealed:
        data["sealed"] = entry.sealed
    return data


def move_data(version: MoveEntries) -> dict[str, object]:
    """A move that stands. One that was undone has no events."""
    events = list(map(entry_data, version.entries))
    return {"move": version.number, "revised_at": version.revised_at, "events": events}


def log(
    view: View,
    *,
    about: str | None = None,
    kind: str | None = None,
    since: int = 0,
    last: int | None = None,
) -> list[dict[str, object]]:
    return list(map(entry_data, log_entries(view, about=about, kind=kind, since=since, last=last)))


def log_entries(
    view: View,
    *,
    about: str | None = None,
    kind: str | None = None,
    since: int = 0,
    last: int | None = None,
) -> Iterable[Entry]:
    """The entries after `since`. `kind` is a whole type, or its part before or after the dot."""
    if last is not None and not about and not kind:
        since = max(since, view.size - last)
    entries = view.entries(since, _kinds_named(kind) if kind else None)
    if about:
        who = view.campaign.find(about)
        entries = (each for each in entries if each.event and who in characters_in(each.event))
    return entries if last is None else deque(entries, last)


def replay(view: View, start: int = 1, end: int | None = None) -> Iterator[MoveEntries]:
    """The moves that stand, from the one that holds entry `start` to the one that holds `end`."""
    first, last = view.entry(start).move, view.entry(view.size if end is None else end).move
    if first > last:
        raise BadInput("#{start} comes after #{end}. Swap the two.", start=start, end=end)
    yield from view.standing(first - 1, last)


def replay_data(view: View, start: int = 1, end: int | None = None) -> Iterator[dict[str, object]]:
    return map(move_data, replay(view, start, end))


def _kinds_named(typed: str) -> list[str]:
    for game in (None, *GAMES):
        load_kinds(game)
    kinds = [kind for kind in KINDS if name_key(typed) in (kind, *kind.split("."))]
    if not kinds:
        raise BadInput(
            "No entry can have the type “{kind}”. Give a type as `log` shows it, such as "
            "dice.rolled, or a game's name.",
            kind=typed,
        )
    return kinds
