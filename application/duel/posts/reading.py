"""Pasted posts, read in order against the campaign as each one would leave it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from campaign_ledger.application.duel.posts.discretion import may_be_quoted
from campaign_ledger.application.duel.posts.findings import Found, Unread, Why
from campaign_ledger.application.duel.posts.intentions import intentions_of
from campaign_ledger.application.duel.posts.markup import cleaned, unmarked, with_marks
from campaign_ledger.application.duel.posts.people import People
from campaign_ledger.application.duel.posts.rerolls import roll_meant
from campaign_ledger.application.duel.posts.script_lines import line_of, quotable
from campaign_ledger.application.duel.posts.sheets import Sheet, sheet_in
from campaign_ledger.application.duel.posts.thread import Post, authors_called, posts_in
from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.player_moves import position_of
from campaign_ledger.application.scripts import LineReader
from campaign_ledger.domain.duel.declarations import WORDS_GO_PUBLIC
from campaign_ledger.domain.duel.moves import MOVES
from campaign_ledger.domain.duel.perk_words import loose_readings, read_perks
from campaign_ledger.domain.duel.perks import spelled_perks
from campaign_ledger.domain.duel.state import SEASON
from campaign_ledger.domain.engine.events import Event, Spoken
from campaign_ledger.domain.engine.fields import LONGEST_TEXT
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.names import matches
from campaign_ledger.domain.engine.rerolls import is_late
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.view import View
from campaign_ledger.wording.validation import as_campaign_error

LONGEST_PASTE = 200_000
_MOST_SHOWN = 200
_MODELS = {each.kind.removeprefix("duel."): each for each in MOVES}


class ReadMove(NamedTuple):
    move: Move
    line: str
    events: tuple[Event, ...]
    """What it would record, after the moves before it."""
    refusal: CampaignError | None
    warnings: tuple[Message, ...]


@dataclass
class ReadPost:
    author: str | None
    """A character's name, or else whatever name stood above the post."""
    who: str | None
    moves: list[ReadMove] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    def leave(self, text: str, why: Message) -> None:
        text = " ".join(unmarked(with_marks(text[: 5 * _MOST_SHOWN])).split())
        self.unread.append(Unread(text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN), why))


class Reading(NamedTuple):
    posts: list[ReadPost]
    campaign: Campaign
    """As the moves would leave it."""
    caution: Message | None = None
    """For a text that was cut at lines which a player could have typed."""


def read_posts(
    view: View,
    text: str,
    read_line: LineReader,
    *,
    by: str | None = None,
    source: str | None = None,
    when: str | None = None,
) -> Reading:
    """With `by`, the whole text is that one's, and no line in it can name another author."""
    if len(text) > LONGEST_PASTE:
        raise BadInput(
            "This text is too long. The limit is {limit} characters.", limit=LONGEST_PASTE
        )
    spoken = Spoken(source=source, when=when and read_time(when))
    reader = _Reader(view, read_line, by and " ".join(cleaned(by).split()), spoken)
    posts = posts_in(text, view.campaign, reader.is_move, signed=bool(by))
    read = [reader.read(each) for each in posts]
    caution = msg(
        "Posts found: {count}. Check them against the thread: a player can type another's name "
        "on a line of their own post.",
        count=len(read),
    )
    at_risk = not by and any(each.moves for each in read[1:])
    return Reading(read, reader.campaign, caution if at_risk else None)


class _Reader:
    def __init__(self, view: View, read_line: LineReader, by: str | None, spoken: Spoken) -> None:
        self._position, self._read_line, self._by = position_of(view), read_line, by
        self._view, self._spoken, self._people = view, spoken, People(view.campaign)
        self._moved: set[str | None] = set()

    @property
    def campaign(self) -> Campaign:
        return self._position.campaign

    def is_move(self, line: str) -> bool:
        read = intentions_of(f"Заявка: {line}", self.campaign, self._people, None)
        return bool(read.found or any(each.why != Why.STORY.value for each in read.unread))

    def read(self, post: Post) -> ReadPost:
        who, doubt = self._author(post)
        read = ReadPost(self.campaign.name(who) if who else post.heading or self._by, who)
        foreign = post.doubted or (self._by and post.heading and not who)
        if len(post.text) > LONGEST_TEXT:
            read.leave(post.text, Why.TOO_LONG.value)
        elif not foreign and (sheet := self._sheet(post, who)):
            self._join(read, post, sheet)
        elif who is None:
            read.leave(post.text, doubt)
        else:
            intentions = intentions_of(post.text, self.campaign, self._people, who)
            for each in intentions.found:
                if each.verb == "fortune":
                    self._reroll(read, post, each, who)
                else:
                    self._add(read, post, each)
            for each_unread in intentions.unread:
                read.leave(*each_unread)
            if not read.moves and not read.unread:
                read.leave(post.text, Why.NO_MOVE.value)
        return read

    def _sheet(self, post: Post, who: str | None) -> Sheet | None:
        """One who still plays may list their perks under a move, and that is no sheet."""
        sheet = sheet_in(post.text, None if who else post.heading)
        playing = who in SEASON.of(self.campaign).duellists
        if sheet and who and playing and self.campaign.roster[who].status == "active":
            own = matches(sheet.name or "", [self.campaign.name(who)])
            return sheet if sheet.formal and not own else None
        return sheet

    def _author(self, post: Post) -> tuple[str | None, Message]:
        named = authors_called(post.heading, self.campaign) if post.heading else None
        if self._by:
            signer = authors_called(self._by, self.campaign)
            try:
                who = signer[0] if len(signer) == 1 else self.campaign.find(self._by)
            except (Refused, BadInput) as error:
                return None, error.message
            return who if named is None or who in named else None, Why.QUOTED.value
        if named is None or post.doubted:
            return None, (Why.UNLIKE if post.doubted else Why.NO_AUTHOR).value
        if len(named) == 1:
            return named[0], Why.NO_AUTHOR.value
        if named:
            names = list(map(self.campaign.name, named))
            return None, msg("“{typed}” could be any of: {names}.", typed=post.heading, names=names)
        return None, msg("Nobody on the roster is called “{typed}”.", typed=post.heading)

    def _join(self, read: ReadPost, post: Post, sheet: Sheet) -> None:
        roster = self.campaign.roster
        if sheet.name is None or sheet.perks is None:
            read.leave(post.text, msg("A sheet needs a name and a list of perks."))
            return
        if taken := matches(sheet.name, [each.name for each in roster.values()]):
            read.leave(post.text, msg("Someone else is already called {name}.", name=taken[0]))
            return
        try:
            typed = ["\n".join(sheet.perks)] if sheet.perks else []
            perks, readings = spelled_perks(read_perks(typed)), loose_readings(typed)
        except Refused as error:
            read.leave(post.text, error.message)
            return
        player = roster[read.who].player if read.who else read.author
        values = {
            "name": quotable(sheet.name),
            "perks": perks,
            "player": quotable(player) if player and not matches(player, [sheet.name]) else None,
            "bio": quotable(sheet.bio) or None,
            "portrait": sheet.portrait,
        }
        self._add(read, post, Found("join", values, post.text), *readings)
        if sheet.rest:
            read.leave(sheet.rest, msg("It is left out of the biography, which is public."))

    def _reroll(self, read: ReadPost, post: Post, found: Found, who: str) -> None:
        """After a move of their own it is too late, though that is not recorded yet."""
        roll = None if who in self._moved else roll_meant(self._view, who, found.words)
        if roll is None:
            read.leave(found.text, Why.FORTUNE.value)
        else:
            self._add(read, post, found._replace(values={"reroll": True, "roll": roll}))

    def _add(self, read: ReadPost, post: Post, found: Found, *readings: Message) -> None:
        try:
            move = _MODELS[found.verb].model_validate(dict(self._fields(read, post, found)))
            line = line_of(move)
            # The very parser of `import` vouches that no text has become a word of the command.
            if self._read_line(split_words(line), Path()).action != [move]:
                raise BadInput("This move cannot be written as a line of a script.")
        except (CampaignError, ValidationError) as error:
            read.leave(found.text, as_campaign_error(error).message)
            return
        self._moved.add(read.who)
        if is_late(move):
            # What it would record depends on a die.
            read.moves.append(ReadMove(move, line, (), None, readings))
            return
        try:
            decision = self._position.attempt(move).decision
        except (Refused, BadInput) as refusal:
            read.moves.append(ReadMove(move, line, (), refusal, readings))
            return
        events = tuple(filter(None, (each.event for each in decision.records)))
        # `may_be_quoted` has seen to the words.
        warnings = (each for each in decision.warnings if each != WORDS_GO_PUBLIC)
        read.moves.append(ReadMove(move, line, events, None, (*readings, *warnings)))
        number = decision.number + len(decision.records)
        self._position = self._position._replace(campaign=decision.campaign, number=number)
        if found.verb == "join":
            self._people = People(self.campaign)

    def _fields(self, read: ReadPost, post: Post, found: Found) -> Iterator[tuple[str, object]]:
        yield from (("source", self._spoken.source), ("when", post.when or self._spoken.when))
        queue = SEASON.of(self.campaign).challenges
        oldest = next((each.challenger for each in queue if each.challenged == read.who), None)
        for key, value in found.values.items():
            if key not in ("opponent", "challenger"):
                yield key, value
            elif key == "opponent" or value != oldest:
                yield key, self.campaign.name(str(value))
        if found.verb != "join":
            yield "who", read.author
            yield "said", quotable(found.text) if may_be_quoted(found) else None
