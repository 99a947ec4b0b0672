"""A game's state as records, such as one duellist's, and which of them a move reads.

A move that reads none of the records that a correction has changed must give what it gave before.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from campaign_ledger.domain.engine.state import Campaign

Place = tuple[str, str, str]
"""A game, a field of its state that is a mapping, and a key of that."""
Records = Mapping[Place, object]


def with_records(campaign: Campaign, records: Records) -> Campaign:
    new: dict[tuple[str, str], dict[str, object]] = {}
    for (game, field, key), record in records.items():
        new.setdefault((game, field), {})[key] = record
    games = dict(campaign.games)
    for (game, field), some in new.items():
        games[game] = games[game]._replace(**{field: {**getattr(games[game], field), **some}})
    return campaign._replace(games=games)


def changed_records(old: Campaign, new: Campaign) -> Records | None:
    """As `new` has them. None if the two differ in anything else."""
    was, now = _records(old), _records(new)
    if list(was) != list(now):
        return {} if old == new else None
    changed = {place: record for place, record in now.items() if record != was[place]}
    return changed if with_records(old, changed) == new else None


def records_read(
    decide: Callable[[Campaign], Campaign], before: Campaign, after: Campaign
) -> set[Place] | None:
    """Or replaced, by a move that leads from `before` to `after`. None if that cannot be told."""
    read: set[Place] = set()
    records = _records(before)
    watched = {place: _Watched(record, place, read) for place, record in records.items()}
    try:
        result = decide(with_records(before, watched))
        left = _records(result)
        in_place = {place: records[place] for place in records if left.get(place) is watched[place]}
        # A record that the move has copied to somewhere else is read by this comparison.
        same = with_records(result, in_place) == after
    except Exception:
        # The move has used a record in a way that cannot be watched.
        return None
    return read | (records.keys() - in_place.keys()) if same else None


def _records(campaign: Campaign) -> dict[Place, object]:
    return {
        (game, field, key): record
        for game, state in campaign.games.items()
        for field in getattr(state, "_fields", ())
        if isinstance(value := getattr(state, field), dict)
        for key, record in value.items()
        if type(record) is _Watched or isinstance(record, tuple)
    }


class _Watched:
    """It stands for a record, but is no tuple, so nothing can get at its values unnoticed."""

    def __init__(self, record: Any, place: Place, read: set[Place]) -> None:
        self._held = record, place, read

    def __getattribute__(self, name: str) -> Any:
        return getattr(_opened(self), name)

    def __iter__(self) -> Iterator[object]:
        yield from _opened(self)

    def __bool__(self) -> bool:
        return bool(_opened(self))

    def __eq__(self, other: object) -> bool:
        return bool(_opened(self) == other)

    def __hash__(self) -> int:
        return hash(_opened(self))


def _opened(watched: _Watched) -> Any:
    record, place, read = object.__getattribute__(watched, "_held")
    read.add(place)
    return record
