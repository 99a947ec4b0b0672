"""What each game's wording module offers the shared pages, as `WORDING`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from campaign_ledger.domain.engine.events import Event
from campaign_ledger.domain.engine.fields import with_characters
from campaign_ledger.domain.engine.registry import game_module, game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.messages import Message, term
from campaign_ledger.projections.games import Waiting
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import _, say
from campaign_ledger.wording.page import Block, Line, Tone

Names = Callable[[str], str]
"""From a character's id to their name."""


class Verdict(NamedTuple):
    """What the roll just told came to. It ends that roll's line: `…, needs 6: hit`."""

    short: str
    alone: str
    """A whole sentence, for when no roll comes just before."""
    tone: Tone = "plain"


class Comparison(NamedTuple):
    """A game's standings in two histories."""

    data: Sequence[object] = ()
    page: Sequence[Block] = ()
    keys: Sequence[tuple[str, ...]] = ()
    """The values of a sheet that the page already shows."""


Told = str | Line | Verdict | list[Line] | None
E = TypeVar("E", bound=Event)
Narrator = Callable[[E, Names], Told]


class Narrators(dict[type[Event], Narrator[Any]]):
    """How each type of event is told. Moves, rolls, sums and `Changed` events need no entry.

    Use the present tense, which in Russian needs no character's sex.
    """

    def of(self, event: type[E]) -> Callable[[Narrator[E]], Narrator[E]]:
        def register(narrator: Narrator[E]) -> Narrator[E]:
            self[event] = narrator
            return narrator

        return register

    def sentence(
        self, event: type[Event], text: Message, tone: Tone = "plain", **fields: str
    ) -> None:
        """One sentence, filled from the event's fields. `{name}` is `who` by default."""

        def narrator(event: Event, name: Names) -> Line:
            values = dict(with_characters(event, name))
            named = {key: values.get(field) for key, field in ({"name": "who"} | fields).items()}
            return Line(_(text.template, **values | named), tone)

        self[event] = narrator

    def silent(self, *events: type[Event]) -> None:
        """Events that other lines already tell."""
        self.update(dict.fromkeys(events, lambda event, name: None))


class Wording:
    narrators: Narrators
    terms: Mapping[str, Message]
    """Short words for ids: purposes of rolls, modifiers, values, reasons, causes of death,
    and the keys of a sheet, which may have a term of their own as `<game>.sheet.<key>`.
    """
    rules: Mapping[str, Message]
    """The rule behind each purpose of a roll, as an audit states it."""
    users_words: Collection[str] = ()
    """The keys of a sheet that hold users' own words, or a mapping by them. All else is ids."""

    derived: Collection[str] = ()
    """The keys, at any depth of a sheet, whose values only follow from others that it shows."""

    def users_word(self, text: str) -> str:
        """One of those words as it is shown, in case the game has put in one of its own."""
        return text

    def sheet(self, campaign: Campaign, who: str) -> Iterable[Block]:
        """For a character who plays this game."""
        return ()

    def summary(self, campaign: Campaign, who: str) -> str:
        """The sheet in a few words, for the roster."""
        return ""

    def revealed(self, campaign: Campaign, who: str) -> str | None:
        """What a character joined with in secret, in one line; None while it is sealed."""
        return None

    def prompt(self, waiting: Waiting, name: Names) -> str:
        """Who must do what, with the command that records it."""
        raise NotImplementedError

    def backlog(self, view: View) -> Iterable[Block]:
        """What `status` alone shows of the things that wait their turn."""
        return ()

    def situation(self, campaign: Campaign) -> Iterable[Block]:
        """What `status` shows beside who is awaited."""
        return ()

    def compare(self, played: Campaign, instead: Campaign) -> Comparison:
        """For `what-if`, if the game keeps a score."""
        return Comparison()


def common_terms(game: str) -> dict[str, Message]:
    """The two reasons for a change that every game has."""
    return {
        f"{game}.start": term("reason", "from the start"),
        f"{game}.adjusted": term("reason", "adjusted by the GM"),
    }


def wording_for(name: str) -> Wording:
    """That of the game which owns a dotted name, or else the core's."""
    game = game_of(name)
    wording: Wording = (game_module(game, "wording") if game else _core()).WORDING
    return wording


@cache
def _core() -> ModuleType:
    """It is built on this module, so it cannot be imported at the top."""
    return import_module(f"{__package__}.core")


def word(key: str) -> str:
    """The term for an id such as `duel.fear`; the id itself if a stranger's ledger made it up."""
    message = wording_for(key).terms.get(key)
    return say(message) if message else key
