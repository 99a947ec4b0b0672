"""Events and moves, and the closed registry that reads them back by their type names."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Annotated, Any, ClassVar

from campaign_ledger.domain.engine.descriptions import Input, Own
from campaign_ledger.domain.engine.fields import Frozen, Link, Text, Time, Who
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.registry import game_module, game_of, moves_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import NewerVersion

Audience = tuple[str, ...]
"""The characters who may see a sealed event, beside the GM. None in its place means public."""
GM_ONLY: Audience = ()

KINDS: dict[str, type["Event"]] = {}
_ENTRY_KEYS = {"seq", "move", "at", "type", "v", "slot", "sealed"}


class Event(Frozen):
    """A fact, with its amounts and reasons."""

    kind: ClassVar[str]
    version: ClassVar[int] = 1
    stands_in: ClassVar[bool] = False
    """It is told only to those from whom the next entry is sealed."""

    def __init_subclass__(cls) -> None:
        named = "kind" in vars(cls)
        if (named and cls.kind in KINDS) or not _ENTRY_KEYS.isdisjoint(cls.__annotations__):
            raise TypeError(f"{cls.__name__}: the type name or a field's name is taken")
        if named:
            KINDS[cls.kind] = cls

    @classmethod
    def upcast(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the stored fields of an older version into those of this one."""
        raise ValueError(f"{cls.kind} never had version {version}")

    def apply(self, campaign: Campaign, move: int) -> Campaign:
        """The state afterwards. This never rolls, refuses or consults a rule.

        A viewer may have missed any sealed event before this one.
        """
        return campaign

    def enter(self, ledger_state: LedgerState, seq: int) -> LedgerState:
        """The ledger's own state afterwards. No game's event changes it."""
        return ledger_state

    def headline(self) -> Mapping[str, str | int]:
        """What a program should find beside `move` in the JSON, such as `result`."""
        return {}

    def rests_on(self) -> Iterable[int]:
        """Earlier moves, such as declarations, that an audit of this one should quote."""
        return ()

    def stored(self) -> dict[str, object]:
        fields = self.__pydantic_serializer__.to_python(
            self, mode="json", exclude_none=True, by_alias=True
        )
        return {"type": self.kind, "v": self.version, **fields}


class Spoken(Event):
    """An event that can carry a player's own words, their post, and when it was made."""

    said: Annotated[Text | None, Own("--said TEXT", "Words", "The player's own words.")] = None
    source: Annotated[Link | None, Own("--source URL", "Post", "The player's post.")] = None
    when: Annotated[Time | None, Input("--when TIME", "Time", "When it was posted.")] = None


class Changed(Event):
    """A tracked value went up or down. `why` lists these, so a value starts at 0."""

    value: ClassVar[str]
    also_called: ClassVar[tuple[str, ...]] = ()
    """Other words that `why` takes for it."""

    who: Who
    change: int
    total: int
    reason: str
    """An id, which the game's wording has as the term `<game>.<reason>`."""
    note: str | None = None
    """The GM's own words, or the name of the spell or weapon."""

    @property
    def own_name(self) -> str | None:
        """Where users name the values themselves, this one's name."""
        return None


def event_class(kind: str) -> type[Event]:
    """A game's moves take long to import, so its other events are tried first."""
    game = game_of(kind)
    if game and kind not in KINDS:
        game_module(game, "domain")
    if kind not in KINDS:
        load_kinds(game)
    if kind not in KINDS:
        raise _too_new(kind)
    return KINDS[kind]


def load_kinds(game: str | None) -> None:
    """Import all events of a game, or the core's."""
    import_module(f"{__package__}.corrections")
    moves_of(game)


def read_event(fields: dict[str, Any], first: bool = False) -> Event:
    """The event that `Event.stored` wrote. This uses up `fields`."""
    kind, version = fields.pop("type"), fields.pop("v")
    cls = KINDS.get(kind) or event_class(kind)
    if version != cls.version:
        if version > cls.version:
            raise _too_new(f"{kind} v{version}")
        fields = cls.upcast(fields, version)
    event: Event = cls.__pydantic_validator__.validate_python(fields)
    return event


def _too_new(kind: str) -> NewerVersion:
    return NewerVersion(
        "This campaign holds “{kind}”, which only a newer Campaign Ledger can read. "
        "Upgrade, and try again.",
        kind=kind[:100],
    )


class Revealed(Event):
    """Everyone may have the openings of these entries from now on."""

    kind = "campaign.revealed"
    entries: tuple[int, ...]
