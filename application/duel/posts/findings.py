"""What a post's words come to: moves, and passages that are left unread."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from campaign_ledger.application.duel.posts.patterns import Token
from campaign_ledger.domain.messages import Message, msg


class Why(Enum):
    NO_MOVE = msg("No move was found.")
    NO_AUTHOR = msg("It is not known who wrote this. Name the author.")
    UNLIKE = msg("This name is not written like the first author's, so a player may have typed it.")
    QUOTED = msg("These seem to be someone else's words.")
    NEGATION = msg("It has a negation.")
    CONDITION = msg("The rules cannot hold this condition.")
    DOUBT = msg("It is a question, a doubt or a choice of two.")
    STORY = msg("It reads as story, and not as a move.")
    UNCLEAR = msg("It looks like a move, but some of its words are unknown.")
    RETRACTED = msg("The post seems to take it back.")
    OVERRULED = msg("The marked line wins over it.")
    TWO_AIMS = msg("The post has two aims.")
    CONTRARY = msg("The post has moves that contradict each other.")
    NO_TARGET = msg("It is not clear who is challenged.")
    DELAY = msg("The delay is not one number from 0 to 3.")
    FORTUNE = msg("It is not clear what Fortune should reroll.")
    NOT_CHALLENGER = msg("Only the challenger continues or stops.")
    TOO_EARLY = msg("This duel cannot be fought yet. It can be recorded as a plan.")
    BY_HAND = msg("Retiring and lending Medicine are recorded by hand.")
    TOO_LONG = msg("The post is too long to read.")


class Unread(NamedTuple):
    text: str
    why: Message


class Found(NamedTuple):
    """A move of the post's author, before it is checked."""

    verb: str
    """As after `duel` in a command."""
    values: Mapping[str, object]
    text: str
    """Its own sentence."""
    words: Sequence[Token] = ()
    """For a reroll, those that name its die."""
