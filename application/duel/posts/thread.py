"""A stretch of a thread, cut into posts at the lines that name their authors."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from campaign_ledger.application.duel.posts import markup
from campaign_ledger.application.duel.posts.sheets import is_part_of_a_sheet
from campaign_ledger.application.inputs.times import read_time
from campaign_ledger.domain.engine.names import matches, name_words
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput

_MONTHS = ["янв", "фев", "мар", "апр", "ма[йя]", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"]
_DATE = (
    r"(?P<day>\d\d?)(?:\.(?P<month>\d\d?)\.|\s(?P<word>[а-я]{3,8})\.?\s)(?P<year>\d{4}"
    r"|\d\d)(?: ?г\.)?"
    r"|(?P<iso>\d{4}-\d\d-\d\d)|\d\d?/\d\d?/\d{2,4}|сегодня|вчера|today|yesterday"
)
_CLOCK = r"(?P<clock>\d\d?:\d\d(?::\d\d)?)(?P<half> ?[ap]m)?"
_TIME = re.compile(rf"[\[(]?(?:(?:{_DATE})[,T]? ?(?:в |at )?)?{_CLOCK}[\])]?", re.I)
_DAY = re.compile(r"[\[(]?\d\d?\.\d\d?\.\d{2,4}[\])]?")
_TRIMMINGS = re.compile(
    r"^(?:автор|от|игрок|author|from|by):|^(?:пост|post)? ?[#№]\d+|[#№]\d+$"
    r"|^(?:сообщение|(?:post )?by) (?=.*»)|»\s*$",
    re.I,
)
_EDGES = " \t—–-=#*·|,:@[]<>"
_RULE = re.compile(r"[-—–=_*~ ]{3,}")
_WROTE = re.compile(
    r"(?:(?!.{0,80}\w{3}[.!?] \D{1,80}(?<![:)])$)(.{1,80})(?<! не)"
    r" (?:(?:на)?писала?(?: ?\(а\))?|пишет|wrote)"
    r"|(?:цитата|quote|\W?переслано|\W?пересланное сообщение|\W?forwarded)"
    r"\b(?:[^.!?]|\.\d){0,80}):?",
    re.I,
)
"""The line above a quotation. «Стреляю в руку. Пусть левой пишет» is none."""
_NICK = re.compile(r"[\w.'’-]+(?: [\w.'’-]+){0,3}")
_SPOKEN = re.compile(r"([^:]{1,80}): +(\S.*)")
_FURNITURE = re.compile(
    r"re: [^.!]{1,80}|(?:(?:ответить|цитировать|цитата|профиль|поделиться|пожаловаться"
    r"|вернуться к началу|наверх|reply|quote|top)[ |•·]*){2,}"
    r"|ответить|цитировать|вернуться к началу"
    r"|(?:отредактировано|последний раз редактировалось|last edited) .{1,120}"
    r"|(?:сообщений|зарегистрирован|репутация|уважение|posts|joined): .{1,40}",
    re.I,
)
"""What a forum prints around a post."""
_ABOVE_A_SIGNATURE = "_" * 17
"""As phpBB prints it."""
_GM = re.compile(r"мастер|ведущий|гм|дм|gm|dm|game ?master", re.I)


@dataclass
class Post:
    heading: str | None
    """The name above it, as written."""
    when: str | None = None
    lines: list[str] = field(default_factory=list)
    doubted: bool = False
    """Its heading may be a line of the post before."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()

    @property
    def last_line(self) -> str:
        return next(filter(None, map(str.strip, reversed(self.lines))), "")


class _Heading(NamedTuple):
    name: str
    when: str | None
    timed: bool
    said: str
    shape: str
    """What its line has beside the name and the time."""


def authors_called(heading: str, campaign: Campaign) -> list[str]:
    """By a name in the nominative, a nickname or the player. Those who still play come first."""
    names = {who: each.name for who, each in campaign.roster.items()}
    for typed in (heading, *re.split(r" ?[(/|] ?", heading.rstrip(")"))):
        fitting, words = matches(typed, names.values()), name_words(typed.lstrip("@"))
        found = [who for who, name in names.items() if name in fitting] or [
            who
            for who, each in campaign.roster.items()
            if words and words in map(name_words, (*each.aliases, each.player or ""))
        ]
        if found:
            return [who for who in found if campaign.roster[who].status == "active"] or found
    return []


def posts_in(
    text: str, campaign: Campaign, is_move: Callable[[str], bool], *, signed: bool
) -> list[Post]:
    """A text that is `signed` has one author, so it is cut only at what would hide a quotation."""
    cutter = _Cutter(campaign, is_move, signed)
    lines = markup.without_quotations(markup.cleaned(text)).split("\n")
    for line, after in zip(lines, [*lines[1:], ""], strict=True):
        cutter.read(line, after)
    kept: list[Post] = []
    for post in cutter.posts:
        if markup.unmarked(post.text).strip():
            kept.append(post)
        elif kept and post.heading and not authors_called(post.heading, campaign):
            # With nothing under it, a short line was no stranger's name after all.
            kept[-1].lines.append(post.heading)
    return kept


class _Cutter:
    def __init__(self, campaign: Campaign, is_move: Callable[[str], bool], signed: bool) -> None:
        self._campaign, self._is_move, self._signed = campaign, is_move, signed
        self.posts = [Post(None)]
        self._first: _Heading | None = None
        self._gap, self._quoting, self._depth = True, False, 0

    def read(self, line: str, after: str) -> None:
        post, bare = self.posts[-1], _bare(line)
        if _FURNITURE.fullmatch(bare):
            return
        if line.strip() == _ABOVE_A_SIGNATURE:
            self._quoting = True
            return
        begun = bool(self._first or post.last_line)
        wrote = _WROTE.fullmatch(bare)
        heading = self._heading(line, _bare(after), wrote) if len(bare) < 2000 else None
        if not bare or _RULE.fullmatch(bare):
            post.lines += [] if self._gap and not line.strip() else ["" if bare else line]
        elif heading and not (self._quoting and not heading.timed):
            self._begin(heading, begun)
        elif not post.last_line and post.heading and _is_time(bare):
            post.when = post.when or _time_in(bare)
        elif not (wrote or self._quoting):
            post.lines.append(line)
        self._quoting = not heading and bool(wrote or (self._quoting and bare))
        self._gap = not bare or bool(_RULE.fullmatch(bare))
        self._depth = max(self._depth + markup.open_tags(line), 0)

    def _begin(self, heading: _Heading, begun: bool) -> None:
        post, first = self.posts[-1], self._first
        called = authors_called(heading.name, self._campaign)
        if post.heading and not post.last_line and not self._gap:
            # A forum may show the character, and the player below.
            if called and called != authors_called(post.heading, self._campaign):
                post.doubted = True
            post.when = post.when or heading.when
            post.lines += [] if called or heading.timed else [heading.name]
            return
        unlike = first and (first.timed, first.shape) != (heading.timed, heading.shape)
        doubted = bool(self._depth or unlike)
        self.posts.append(Post(heading.name, heading.when, [heading.said], doubted))
        if not begun:
            self._first = heading

    def _heading(self, pasted: str, after: str, wrote: re.Match[str] | None) -> _Heading | None:
        first, post, line = self._first, self.posts[-1], _bare(pasted)
        fresh = not first and not post.last_line and not self._signed
        said = ""
        if wrote:
            if not wrote[1] or not (fresh or (first and first.said == " ")):
                return None
            line, said = wrote[1], " "
        timed = _TIME.search(line) or _DAY.search(line)
        name = f"{line[: timed.start()]} {line[timed.end() :]}" if timed else line
        spoken = _SPOKEN.fullmatch(name.strip())
        if spoken and not _TRIMMINGS.match(name) and (fresh or (first and first.said.strip())):
            name, said = spoken[1], spoken[2]
        name = _TRIMMINGS.sub("", name.strip()).strip(_EDGES)
        dated = bool(timed) or _is_time(after)
        heading = _Heading(name, _time_in(line), dated, said, _shape(pasted, name, said))
        if not name or len(name) > 100 or re.search(r"[!?…]|\w\w\.$", name):
            return None
        if line.endswith(",") or (not self._gap and post.last_line.endswith(":")):
            return None
        if len(name.split()) <= 8 and authors_called(name, self._campaign) and "," not in name:
            return heading
        stranger = self._is_a_stranger(heading, line) and not is_part_of_a_sheet(line)
        return heading if stranger and not self._is_move(name) else None

    def _is_a_stranger(self, heading: _Heading, line: str) -> bool:
        """Whose post it would be a wrong move to take for the last author's."""
        name, first = heading.name, self._first
        nick = " ".join(re.sub(r"[^\w.'’,: -]", " ", name.partition(" (")[0]).split())
        if not _NICK.fullmatch(nick):
            return False
        if heading.timed or _GM.fullmatch(name):
            return True
        if (
            line[:1] in '«"“'
            or self._signed
            or (first and first.timed)
            or re.match(r"\d|[—–-] ?\w.*[^-—–]$", line)
        ):
            return False
        if first and first.said.strip():
            return bool(heading.said) and not re.match("заявка|цель|задержка", name.lower())
        words = nick.split()
        capitals = all(word[0].isupper() or word in ("фон", "де") for word in words)
        label = re.match("заявка|ход|действие|итог|declaration|action|move|цель", name.lower())
        return not label and (capitals or (len(words) <= 3 and self._gap) or nick.isascii())


def _bare(line: str) -> str:
    return markup.unmarked(markup.with_marks(line)).strip() if len(line) < 2000 else line


def _shape(line: str, name: str, said: str) -> str:
    """Its marks alone, since dates, numbers and «писал» or «писала» differ from post to post."""
    line = _DAY.sub("", _TIME.sub("", line))
    line = line.partition(": ")[0] if said.strip() else line
    return re.sub(r"[\w\s@.()]", "", line.replace(name, "", 1))


def _is_time(line: str) -> bool:
    return bool(_TIME.fullmatch(line) or _DAY.fullmatch(line))


def _time_in(line: str) -> str | None:
    """Only a whole date with its hour: «Вчера» depends on when it was copied."""
    found = _TIME.search(line)
    if not found or found["half"] or not (found["day"] or found["iso"]):
        return None
    named = (n for n, each in enumerate(_MONTHS, 1) if re.match(each, found["word"] or "", re.I))
    year = found["year"] and ("20" + found["year"])[-4:]
    date = f"{found['day']}.{found['month'] or next(named, 0)}.{year}"
    with suppress(BadInput):
        return read_time(f"{found['iso'] or date} {found['clock'].zfill(5)}")
    return None
