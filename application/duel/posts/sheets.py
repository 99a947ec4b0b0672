"""A character sheet in the game's four points: name, picture, biography and perks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from campaign_ledger.application.duel.posts.lexicon import PERK_FORMS, kinds_of
from campaign_ledger.application.duel.posts.markup import unmarked, with_marks
from campaign_ledger.domain.duel.perk_lists import listed_perks
from campaign_ledger.domain.duel.perk_words import PERK_WORDS
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.errors import Refused

_LABELS = {
    "name": r"(?:полное )?имя(?: персонажа| и фамилия| героя)?|фио|ф\.и\.о\.|персонаж"
    "|(?:character )?name",
    "portrait": r"фото(?:графия)?|портрет|аватар|внешность|изображение|photo|picture|portrait",
    "bio": r"(?:немного |коротко )?о себе|биография|био|квента|описание|история|about(?: me)?"
    "|bio(?:graphy)?|background",
    "perks": r"(?:мои |выбранные |в |беру |выбираю )?(?:навык(?:и|ах)|перки|умения"
    r"|способности)(?: ?[(/]перки\)?| и перки)?|skills|perks",
}  # fmt: skip
_ANY_LABEL = "|".join(f"(?P<{key}>{words})" for key, words in _LABELS.items())
_LABEL = re.compile(rf"(?:^|(?<=[.;,!)]) )[ •#-]*(?:{_ANY_LABEL}) *(?::|[—–=-] |\.?$)", re.I | re.M)
_LEADING_LABEL = re.compile(rf"\s*(?:{_ANY_LABEL})(?!\w) *[:—–=.-]?", re.I)
_BARE_LABEL = re.compile(rf"^(?:{_ANY_LABEL})(?= \w)", re.I | re.M)
_PERKS_TAKEN = re.compile(r"\bиз (?:навыков|перков) (?:я )?(?:беру|возьму|выбираю)\b:?", re.I)
_GREETS = r"привет|здравств|добр|всем|hello|hi\b|greet"
_GREETING = re.compile(rf"\A(?:{_GREETS})[\w ,]{{0,30}}[!.)]+\n+", re.I)
_NUMBER = re.compile(
    r"^ *([1-4])(?:[.):](?!\d)| ?[—–-] | (?=[^\W\d]))|(?<=\s)([1-4])[.)](?=\s|[^\W\d])", re.M
)
_TITLE = re.compile(
    r"\W*(?:моя |вот моя )?(?:анкета|лист персонажа|(?:character )?sheet)\b.{0,30}", re.I
)
_LINK = re.compile(r"https?://[^\s<>\"\[\]]+", re.I)
_INTRODUCTION = re.compile(
    r"\s*(?:(?:меня |персонажа |героя )?зовут|мо[её] имя|my name is|i am)\s+", re.I
)
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’«»\"“”-]|(?<=\b\w)\.){0,79}")
_KNOWN = {"NOUN", "ADJECTIVE", "ADVERB", "VERB", "INFINITIVE", "IDLE", "PREPOSITION", "STATE"}
_AROUND_PERKS = re.compile(
    r"^\W*(?:я )?(?:беру|возьму|выбираю|i take)\b|\b(?:итого|всего|total)\W+\d.{0,20}$"
    r"|\b(?:вс[её]|всего|каждый) по (?:1|одному)\b.{0,9}$",
    re.I,
)
_ORNAMENT = re.compile(r" *[■-➿]+ *")
_ROMAN = re.compile(r"^(?:I{1,3}|IV)(?=[.)] )")
_NO_PERKS = ("нет", "none", "-", "—", "без перков")


class Sheet(NamedTuple):
    name: str | None
    portrait: str | None
    bio: str
    perks: list[str] | None
    """The lines that list them, as written."""
    rest: str
    """What follows the perks, and any sentence of the biography that gives one away."""
    formal: bool
    """Its name has a label or a number."""


def sheet_in(post: str, heading: str | None = None) -> Sheet | None:
    """The `heading` above a sheet that has no name of its own may be that name."""
    lines = [_plain(line) for line in unmarked(with_marks(post)).split("\n")]
    text = "\n".join(line for line in lines if not _TITLE.fullmatch(line)).strip()
    with_colons, labels = _BARE_LABEL.subn(r"\g<0>:", text)
    text = with_colons if labels > 2 else text
    text = _GREETING.sub("", _PERKS_TAKEN.sub("\nНавыки:", text))
    points = _points(text) or _unlabelled(text, heading)
    kinds = {kind for kind, _ in points}
    if "perks" not in kinds and not {"name", "bio"} <= kinds:
        return None
    parts = {kind: "\n".join(t for k, t in points if k == kind).strip() for kind in kinds}
    lead = parts.pop("lead", "")
    name, more = _name_in(parts.get("name") or lead)
    if "name" not in parts and not (name and _looks_like_a_name(name)):
        name, more = (heading, lead) if heading and _looks_like_a_name(heading) else (None, "")
    if name is None and "name" not in parts and len(kinds - {"lead"}) < 2:
        return None
    alone = (line for line in text.split("\n") if _LINK.fullmatch(line))
    picture = _LINK.search(parts.get("portrait") or next(alone, ""))
    portrait = picture[0].rstrip(".,;") if picture else None
    caption, _, after_picture = parts.get("portrait", "").partition("\n")
    if not picture and re.search(r"внешность *[:—–=-]", text, re.I):
        after_picture = f"{caption} {after_picture}"
    bio = " ".join((more, after_picture, parts.get("bio", ""))).replace(portrait or "\0", "")
    perks, rest = _perk_lines(parts["perks"]) if "perks" in parts else (None, "")
    told = re.split(r"(?<=[.!?…]) ", " ".join(bio.split()))
    public = " ".join(each for each in told if not _betrays_a_perk(each))
    rest = " ".join([*filter(_betrays_a_perk, told), rest]).strip()
    return Sheet(name, portrait, public, perks, rest, "name" in parts)


def _plain(line: str) -> str:
    """Without ornaments, and with a Roman number as a digit."""
    line = line.strip().lstrip("# ")
    if _ORNAMENT.match(line):
        line = _ORNAMENT.sub(": ", line, count=2).removeprefix(": ")
    return _ROMAN.sub(lambda number: str(["I", "II", "III", "IV"].index(number[0]) + 1), line)


def is_part_of_a_sheet(line: str) -> bool:
    return bool(_LABEL.match(line) or _TITLE.fullmatch(line) or _are_perks(line))


def _points(text: str) -> list[tuple[str, str]]:
    """By numbers if it has them, and then by labels within each point."""
    numbers = list(_numbers(text))
    if len(numbers) < 2:
        return list(_labelled(text, "lead")) if _LABEL.search(text) else []
    found = list(_labelled(text[: numbers[0].start()], "lead"))
    for number, after in zip(numbers, [*numbers[1:], None], strict=True):
        point = text[number.end() : after.start() if after else None].strip()
        if label := _LEADING_LABEL.match(point):
            kind, point = label.lastgroup or "", point[label.end() :]
        elif number is numbers[0]:
            kind = "name"
        elif (not after and (number[1] or number[2]) == "4") or _are_perks(
            point.partition("\n")[0]
        ):
            kind = "perks"
        else:
            second = (number[1] or number[2]) == "2" and len(numbers) == 4
            kind = "portrait" if second or _LINK.fullmatch(point) else "bio"
        found += _labelled(point, kind)
    listed = any(kind == "perks" and _mentions_a_perk(each) for kind, each in found)
    return found if listed or _LABEL.search(text) else []


def _numbers(text: str) -> Iterator[re.Match[str]]:
    """The sheet's own, rising from 1. They end at the perks, which may be numbered too."""
    found = list(_NUMBER.finditer(text))
    by_lines = [each for each in found if each[1]]
    last, start = 0, 0
    for each in by_lines if len(by_lines) > 1 else found:
        number, before = int(each[1] or each[2]), text[start : each.start()]
        label = _LEADING_LABEL.match(before)
        if (label and label["perks"] and number == 1) or (
            not last and _are_perks(_line_at(text, each))
        ):
            return
        if number > last and (last or number == 1):
            last, start = number, each.end()
            yield each
        elif number == 1 and _are_perks(_line_at(text, each)):
            return


def _line_at(text: str, number: re.Match[str]) -> str:
    return text[number.start() :].partition("\n")[0]


def _labelled(text: str, kind: str) -> Iterator[tuple[str, str]]:
    start = 0
    for label in _LABEL.finditer(text):
        yield kind, text[start : label.start()]
        kind, start = label.lastgroup or "", label.end()
    yield kind, text[start:]


def _unlabelled(text: str, heading: str | None) -> list[tuple[str, str]]:
    """A name on the first line, and nothing but perks on the last."""
    lines = text.split("\n")
    cut = len(lines)
    while cut and (not lines[cut - 1] or _are_perks(lines[cut - 1])):
        cut -= 1
    asks = any(line.endswith("?") for line in lines)
    if asks or cut == len(lines) or not (cut or heading):
        return []
    return [("lead", "\n".join(lines[:cut])), ("perks", "\n".join(lines[cut:]))]


def _name_in(text: str) -> tuple[str | None, str]:
    """And what follows it, such as an age."""
    text = text.strip()
    text = text[introduction.end() :] if (introduction := _INTRODUCTION.match(text)) else text
    found = _NAME.match(text)
    if found is None:
        return None, text
    name = found[0].partition(" - ")[0].strip(" -")
    rest = text[len(name) :]
    title = name.islower() and "PERSON" in kinds_of(name)
    if title or len(name.split()) > 7 or not re.match(r" *(?:$|[\n,.;(—–-]|https?$)", rest):
        return None, text
    if re.fullmatch(r"«[^«»]+»|\"[^\"]+\"", name):
        name = name[1:-1]
    return name, rest.lstrip(" \n,.;—–-")


def _looks_like_a_name(text: str) -> bool:
    words = text.split()
    small = [word for word in words[1:] if word.islower() and len(word) > 3]
    greets = re.match(_GREETS, text.lower())
    kinds = [kinds_of(name_key(word).strip('«»"“”.')) for word in words]
    proper = any(each & {"GIVEN_NAME", "SURNAME"} or not each & _KNOWN for each in kinds)
    titled = len(words) > 1 and "ANIMATE" in kinds[-1]
    plain = bool(_NAME.fullmatch(text)) and not (small or greets or words[-1].islower())
    return plain and (proper or titled)


def _perk_lines(text: str) -> tuple[list[str], str]:
    """They end at the first line that names no perk, if no later line does."""
    lines = text.split("\n")
    if name_key(lines[0]).rstrip(".") in _NO_PERKS:
        return [], "\n".join(lines[1:])
    last = max((place for place, line in enumerate(lines) if _mentions_a_perk(line)), default=0)
    lines[last : last + 1] = _parted_from_chat(lines[last])
    while (
        lines[last + 1 :]
        and lines[last + 1]
        and len(lines[last + 1].split()) <= 3
        and not _is_an_aside(lines[last + 1])
    ):
        last += 1
    return [_as_listed(line) for line in lines[: last + 1] if line], "\n".join(
        lines[last + 1 :]
    ).strip()


def _parted_from_chat(line: str) -> list[str]:
    """«Медицина, Фортуна. Надеюсь, всё верно» is as good as two lines."""
    for end in re.finditer(r"(?<=[.!]) ", line):
        listed, rest = line[: end.start()], line[end.end() :]
        if _are_perks(listed) and not _mentions_a_perk(rest):
            return [listed, rest]
    return [line]


def _is_an_aside(line: str) -> bool:
    """Any other short line under the perks may be one that is misspelt."""
    kinds = set[str]().union(*map(kinds_of, re.findall(r"\w+", name_key(line))))
    return line.endswith(("!", "?", "))")) or bool(
        kinds & {"IMPERATIVE", "GM", "спасибо", "thanks"}
    )


def _as_listed(line: str) -> str:
    """«Беру Медицину и Ангела Смерти. Итого 2» is a list of two."""
    line = _AROUND_PERKS.sub("", line)
    return re.sub(r"\w+", lambda word: PERK_FORMS.get(name_key(word[0]), word[0]), line)


def _betrays_a_perk(sentence: str) -> bool:
    """«Его хладнокровие известно» is a story. «Беру Хладнокровие» and «точность 2» are not."""
    words = sentence.split()
    for place, word in enumerate(words):
        named = any(
            PERK_WORDS.find(re.sub(r"[^\w -]", "", " ".join(words[place : place + length])))
            for length in (1, 2)
        )
        level = re.match(r"[(+xх]?[12I]", "".join(words[place + 1 : place + 2]))
        if named and (level or (place and word.lstrip('«"“(')[:1].isupper())):
            return True
    return bool(re.search(r"\bперк|\bperks?\b", sentence.lower()))


def _mentions_a_perk(text: str) -> bool:
    key = name_key(_as_listed(text)).replace("-", " ")
    return any(each in key for each in PERK_WORDS.spellings)


def _are_perks(line: str) -> bool:
    with suppress(Refused):
        return _mentions_a_perk(line) and bool(list(listed_perks(_as_listed(line), PERK_WORDS)))
    return False
