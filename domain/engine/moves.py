"""A move, and what holds for every move before its own rules are asked."""

from typing import ClassVar, Self, TypeVar

from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.descriptions import About, slots_of
from campaign_ledger.domain.engine.entries import PendingEvent
from campaign_ledger.domain.engine.events import Audience, Spoken
from campaign_ledger.domain.engine.fields import characters_in, with_characters
from campaign_ledger.domain.engine.game import Game, load_game, require_up, tell_of_falls
from campaign_ledger.domain.engine.registry import game_of
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import NewerVersion, Refused

M = TypeVar("M", bound="Move")


class Move(Spoken):
    """One thing that the GM records. It is stored first, so that it can be decided again."""

    about: ClassVar[About]
    revisable: ClassVar[bool] = True
    after_finish: ClassVar[bool] = False
    core_revision: ClassVar[int] = 1
    """The newest revision of the rules of a move that belongs to no game."""

    rules: int | None = None
    """The revision of its game's rules that decided it. The ledger fills this in."""

    @classmethod
    def command(cls) -> str:
        spelled = cls.kind.removeprefix("campaign.").removeprefix("character.")
        return cls.about.command or spelled.replace(".", " ")

    @classmethod
    def seat_of(cls, actor: str, campaign: Campaign) -> str:
        """The character whose seat may make this move for `actor`. It must be no secret."""
        return actor

    def left_to(self, campaign: Campaign) -> tuple[str, str] | None:
        """Another character who has yet to fill one of its fields, and that field."""
        return None

    @property
    def on_gms_word(self) -> bool:
        fields = (each.field for each in slots_of(type(self)) if each.input.gms_word)
        return self.about.gms_word or any(getattr(self, field) for field in fields)

    def seen_by(self, campaign: Campaign) -> Audience | None:
        """Who may see the move itself. Its events are sealed one by one."""
        return None

    def pinned(self, campaign: Campaign) -> Self:
        """With whatever it leaves unsaid filled in, where a correction could change its meaning."""
        return self

    def decide(self, decision: Decision) -> None:
        """Record what follows from this move, or raise `Refused`."""
        raise NotImplementedError


def referee(move: Move, decision: Decision) -> None:
    """Record the move itself, then whatever its rules say."""
    newest = _revision_for(move)
    decision.revision = newest if move.rules is None else move.rules
    if decision.revision > newest:
        raise NewerVersion(
            "Move #{move} was decided by newer rules. Upgrade Campaign Ledger.",
            move=decision.number,
        )
    if not move.after_finish:
        require_unfinished(decision.campaign)
    for who in characters_in(move):
        if who not in decision.campaign.roster:
            raise Refused("name", "{name} is not on the roster.", name=who)
    before, game = decision.campaign, _game_among_others(move, decision)
    if game and move.kind in game.deeds:
        # What being down forbids in the move's own game is for that game's rules to say.
        require_up(before, vars(move)["who"], but=game_of(move.kind))
    decision.records.append(PendingEvent(move, move.seen_by(decision.campaign)))
    move.decide(decision)
    if game:
        tell_of_falls(decision, before)
    decision.spend_held()


def require_unfinished(campaign: Campaign) -> None:
    if campaign.finished:
        raise Refused(
            "finished",
            "The campaign is finished. Only notes, disputes, corrections and "
            "{action[campaign.reveal]} can be recorded.",
        )


def _game_among_others(move: Move, decision: Decision) -> Game | None:
    """The move's game, if several are played and its rules know that a character has one body."""
    if len(decision.campaign.games) > 1 and (name := game_of(move.kind)):
        game = load_game(name)
        return game if decision.revision >= game.deeds_since else None
    return None


def prepared(move: M, campaign: Campaign) -> M:
    """The move as it is stored: with ids for typed names, and today's revision of its rules."""
    return with_characters(move, campaign.find, rules=_revision_for(move))


def _revision_for(move: Move) -> int:
    game = game_of(move.kind)
    return load_game(game).revision if game else move.core_revision
