"""What a game tells the core: its state, its rulings, and its part in what all games share."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience, Event
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.registry import GAMES, game_module, game_of
from campaign_ledger.domain.engine.state import Campaign, GameState
from campaign_ledger.domain.engine.unread_games import unread
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg


class Ruling(NamedTuple):
    """A decision that a table may want otherwise. The first value is the default."""

    name: str
    values: tuple[str, ...]
    about: Message
    numbers: range = range(0)
    """Whole numbers that are allowed beside `values`."""

    def of(self, campaign: Campaign) -> str:
        setting = campaign.rulings.get(self.name)
        return setting.value if setting else self.values[0]

    def read(self, typed: str) -> str:
        value = name_key(typed).replace("−", "-")
        if value in self.values:
            return value
        if value.isdecimal() and int(value) in self.numbers:
            return str(int(value))
        choices = [f"{self.numbers[0]}–{self.numbers[-1]}"] if self.numbers else self.values
        raise Refused(
            "ruling",
            "{ruling} cannot be “{typed}”. Choose from: {choices}.",
            ruling=self.name,
            typed=typed,
            choices=choices,
        )


class Reading(NamedTuple):
    """A character's counter, as a roll uses it."""

    name: str
    value: int
    move: int | None
    """The one that last changed it."""
    seen_by: Audience | None


class Game:
    """A game's `domain` module has an instance of its subclass, named `GAME`.

    Whatever reads its state loads it. So it imports the events, which a replay needs, and no move.
    """

    part: GameState[Any]
    rulings: tuple[Ruling, ...] = ()
    revision = 1
    """Goes up with any change that alters an outcome. Old moves are decided by their own."""

    deeds: Collection[str] = ()
    """The types of move in which `who` acts. Nobody makes one while down in another game."""
    deeds_since = 1
    """The first revision that holds to that."""

    def is_down(self, campaign: Campaign, who: str) -> bool:
        """Of anyone on the roster, by this game's state alone. It must be no secret."""
        return False

    def sides_of(self, campaign: Campaign, who: str) -> tuple[tuple[str, ...], ...] | None:
        """Those of the fight that anyone on the roster is in; None if they are in none."""
        return None

    def may_await(self, campaign: Campaign, who: str) -> bool:
        """False where someone has no part in anything that this game can wait for."""
        return True

    def is_npc(self, campaign: Campaign, who: str) -> bool:
        """Of anyone on the roster. An NPC's counters are for the GM alone."""
        return False

    def macros(self, campaign: Campaign) -> Iterable[tuple[str, str]]:
        """Names that a roll takes in place of dice, each with its expression."""
        return ()

    def counters(self, campaign: Campaign) -> Iterable[str]:
        """The names of the values that users have made up, which every character has."""
        return ()

    def counter(self, campaign: Campaign, who: str, name: str) -> Reading | None:
        """What `@name` means in a roll by anyone on the roster; None if this game has none such."""
        return None

    def fighting(self, campaign: Campaign) -> Iterable[str]:
        """All who are in its fights. Worth overriding where `sides_of` is."""
        if self.under_way(campaign) is None:
            return ()
        return (who for who in campaign.roster if self.sides_of(campaign, who))

    def under_way(self, campaign: Campaign) -> Message | None:
        """A duel or fight that bars `rule` and `finish`, as a sentence; None if there is none."""
        return None

    def due(self, campaign: Campaign) -> Mapping[str, Event]:
        """The moves that need nobody's choice now, each under a name for its one occasion."""
        return {}

    def check_death(self, campaign: Campaign, who: str) -> None:
        """Refuse a death by the GM's word, where the game does not allow one."""

    def on_leaving(self, decision: Decision, who: str) -> None:
        """Someone has just died or retired, in this game or another. It may not play this one."""

    def on_falling(self, decision: Decision) -> None:
        """Someone in one of this game's fights has just gone down in another game."""

    def on_ruling(self, decision: Decision, ruling: Ruling, value: str) -> None:
        """One of this game's rulings is about to change. This may refuse."""

    def rulings_fixed(self, campaign: Campaign, ledger_state: LedgerState) -> Message | None:
        """Why no correction may change this game's rulings any more; None while one may."""
        return None

    def on_finish(self, decision: Decision) -> None:
        """The campaign is about to end."""


def load_game(name: str) -> Game:
    game: Game = game_module(name, "domain").GAME
    return game


def games_played(campaign: Campaign, who: str | None = None) -> list[Game]:
    """In the registry's order, which does not depend on what a viewer has seen."""
    return [load_game(name) for name in GAMES if may_know(campaign, name, who)]


def may_know(campaign: Campaign, game: str, who: str | None) -> bool:
    """False if a game is not played, or need not be loaded to tell that it has nothing on `who`."""
    stored = unread(campaign.games, game)
    return stored.may_name(who) if stored and who else game in campaign.games


def games_for_everyone(campaign: Campaign) -> list[Game]:
    """Among them are all that have macros or counters."""
    played = (name for name in GAMES if name in campaign.games)
    wanted = (n for n in played if GAMES[n].for_everyone or not unread(campaign.games, n))
    return list(map(load_game, wanted))


def down_in(campaign: Campaign, who: str, *, but: str | None = None) -> str | None:
    """A game, other than `but`, in which someone is down."""
    for name in GAMES:
        if name != but and may_know(campaign, name, who) and load_game(name).is_down(campaign, who):
            return name
    return None


def require_up(campaign: Campaign, who: str, *, but: str | None = None) -> None:
    """A character has one body, so someone who is down in one game does not act in another."""
    if game := down_in(campaign, who, but=but):
        raise Refused(
            "down",
            "{name} cannot act while down in another game: {game}.",
            name=campaign.name(who),
            game=GAMES[game].title,
        )


def tell_of_falls(decision: Decision, before: Campaign) -> None:
    """A fall in one game can end a fight in another, or pass its turn on."""
    while (after := decision.campaign) is not before:
        changed = games_changed(before, after)
        for name in (each for each in GAMES if each in before.games):
            others = [load_game(each) for each in changed if each != name]
            if others and _has_lost_a_fighter(name, others, before, after):
                load_game(name).on_falling(decision)
        before = after


def _has_lost_a_fighter(game: str, others: list[Game], before: Campaign, after: Campaign) -> bool:
    """To a fall in one of the `others`."""

    def fell(who: str) -> bool:
        return any(each.is_down(after, who) and not each.is_down(before, who) for each in others)

    stored = unread(after.games, game)
    if stored and not stored.may_name_any(filter(fell, before.roster)):
        return False
    fighting = (who for who in load_game(game).fighting(after) if who in before.roster)
    return any(fell(who) and not down_in(before, who, but=game) for who in fighting)


def games_changed(before: Campaign, after: Campaign) -> list[str]:
    """`after` is worked out from `before`."""
    read = (name for name in GAMES if name in after.games and not unread(after.games, name))
    return [name for name in read if before.games.get(name) is not after.games[name]]


def require_rulings_kept(before: Campaign, after: Campaign, ledger_state: LedgerState) -> None:
    """Across a correction. A ruling that picks the dice would otherwise be a way to reroll."""
    if before.rulings != after.rulings:
        for game in map(load_game, GAMES):
            changed = any(each.of(before) != each.of(after) for each in game.rulings)
            if changed and (why := game.rulings_fixed(before, ledger_state)):
                raise Refused("correction", why)


def all_rulings() -> list[Ruling]:
    return [ruling for name in GAMES for ruling in load_game(name).rulings]


def find_ruling(typed: str) -> Ruling:
    game = game_of(name_key(typed))
    rulings = {each.name: each for each in (load_game(game).rulings if game else all_rulings())}
    return rulings[Vocabulary("ruling", msg("Ruling"), dict.fromkeys(rulings, ())).read(typed)]
