"""What the next decision needs to know. It is immutable, and shares structure."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from campaign_ledger.domain.engine.names import find_character
from campaign_ledger.domain.engine.roster import Roster
from campaign_ledger.domain.engine.unread_games import GamesOnDemand
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Named

Status = Literal["active", "retired", "dead"]
Sex = Literal["male", "female"]


class Character(NamedTuple):
    name: str
    joined: int
    status: Status = "active"
    player: str | None = None
    bio: str | None = None
    portrait: str | None = None
    sex: Sex | None = None
    forms: tuple[str, ...] = ()
    """The name in the five other Russian cases, where the GM has given them."""
    aliases: tuple[str, ...] = ()
    gm_notes: str | None = None
    listed: bool = True
    """False once `retire` has taken them off the lists and pickers."""


class Setting(NamedTuple):
    """A ruling's value, and the move that set it."""

    value: str
    move: int


class Campaign(NamedTuple):
    title: str = ""
    lang: str = "en"
    finished: bool = False
    roster: Mapping[str, Character] = {}
    """By id, in the order of joining. An id is the name first entered, and outlives a renaming."""
    rulings: Mapping[str, Setting] = {}
    games: Mapping[str, Any] = {}
    """The state of each game that has been played; see `GameState`."""
    rerolls: Mapping[int, tuple[int, ...]] = {}
    """The rolls that are to be made again; see `RerollAsked`."""

    @property
    def listed(self) -> dict[str, Character]:
        """The roster as lists and pickers have it."""
        return {who: each for who, each in self.roster.items() if each.listed}

    def name(self, who: str) -> str:
        character = self.roster.get(who)
        return Named.of(character.name, character.sex, character.forms) if character else who

    def find(self, typed: str) -> str:
        """The id of the character that a typed name means."""
        exact = self.roster.get(typed)
        if exact and exact.name == typed:
            return typed
        names = {who: each.name for who, each in self.roster.items()}
        return find_character(typed, names, others=self.other_names)

    def other_names(self, who: str) -> tuple[str, ...]:
        """A character's nicknames, the given forms of their name, and their player."""
        character = self.roster[who]
        return (*character.aliases, *character.forms, *filter(None, [character.player]))

    def named(self, name: str) -> str | None:
        """The id of the character whose whole name this is."""
        return Roster.of(self.roster).named(name)

    def require_active(self, who: str) -> None:
        """The dead and the retired neither act nor are acted upon."""
        character = self.roster[who]
        if character.status == "dead":
            raise Refused("dead", "{name} is dead, and takes no further part.", name=self.name(who))
        if character.status == "retired":
            raise Refused(
                "retired", "{name} has retired, and takes no further part.", name=self.name(who)
            )

    def named_as_in(self, today: "Campaign") -> "Campaign":
        """An earlier state in which today's names can be typed."""
        names = {who: each.name for who, each in today.roster.items()}
        return self._replace(
            roster={who: c._replace(name=names.get(who, c.name)) for who, c in self.roster.items()}
        )

    def with_character(self, who: str, character: Character) -> "Campaign":
        return self._replace(roster=Roster.of(self.roster).with_character(who, character))


S = TypeVar("S")


class GameState(Generic[S]):
    """One game's share of the campaign's state. pydantic must be able to store its type."""

    def __init__(self, game: str, empty: S) -> None:
        self.game = game
        self.empty = empty

    def of(self, campaign: Campaign) -> S:
        state: S = campaign.games.get(self.game, self.empty)
        return state

    def put(self, campaign: Campaign, state: S) -> Campaign:
        # Nearly every event comes through here, and `_replace` takes three times as long.
        title, lang, finished, roster, rulings, games, rerolls = campaign
        if type(games) is GamesOnDemand:
            games = games.with_state(self.game, state)
        else:
            games = {**games, self.game: state}
        return Campaign(title, lang, finished, roster, rulings, games, rerolls)
