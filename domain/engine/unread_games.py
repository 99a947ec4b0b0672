"""The states of games that a command has had no need of yet, and so has not imported."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pydantic_core import to_json

from campaign_ledger.domain.engine.lazy import cached_property

Games = Mapping[str, Any]

MOST_SEARCHES = 100
MOST_ROLL_CALLS = 10


class StoredState:
    """One game's, as the JSON of a snapshot."""

    def __init__(self, texts: Sequence[bytes], read: Callable[[], object]) -> None:
        self._texts, self._read = texts, read
        self._found: dict[str, bool] = {}
        self._roll_calls = 0

    @cached_property
    def state(self) -> object:
        return self._read()

    def may_name(self, who: str) -> bool:
        """Each search goes through the whole state, so for a long roster it is cheaper to read."""
        if who not in self._found and len(self._found) < MOST_SEARCHES:
            self._found[who] = any(to_json(who) in text for text in self._texts)
        return self._found.get(who, True)

    def may_name_any(self, picked: Iterable[str]) -> bool:
        """Picking them goes through the whole roster, so for many moves it is cheaper to read."""
        self._roll_calls += 1
        return self._roll_calls > MOST_ROLL_CALLS or any(map(self.may_name, picked))


class GamesOnDemand(Games):
    """A campaign's `games`. It reads each `StoredState` when that is first asked for."""

    def __init__(self, held: Games) -> None:
        self._held = held

    def __getitem__(self, game: str) -> Any:
        held = self._held[game]
        return held.state if isinstance(held, StoredState) else held

    def __contains__(self, game: object) -> bool:
        return game in self._held

    def __iter__(self) -> Iterator[str]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)

    def unread(self, game: str) -> StoredState | None:
        held = self._held.get(game)
        return held if isinstance(held, StoredState) and "state" not in vars(held) else None

    def with_state(self, game: str, state: object) -> Games:
        games = GamesOnDemand({**self._held, game: state})
        return games if any(map(games.unread, games)) else dict(games)


def unread(games: Games, game: str) -> StoredState | None:
    """None once it has been read. Until then, nothing has changed it."""
    return games.unread(game) if type(games) is GamesOnDemand else None
