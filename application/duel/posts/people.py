"""Which characters the words of a post name."""

import re
from collections.abc import Iterable

from campaign_ledger.application.duel.posts.lexicon import PET_NAMES, kinds_of
from campaign_ledger.domain.engine.name_cases import word_forms
from campaign_ledger.domain.engine.names import name_words
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.wording.declension import sex_of

_GRAMMAR = {"NOT", "IF", "HEDGE", "THAT", "I", "THEY", "BREAK", "TO", "TARGET", "SHOOTING", "ACT"}
_GRAMMAR |= {"RETRACTION", "SPEECH", "ARTICLE", "will", "фон", "де", "ван", "von", "de", "van"}
"""No name may hide one of these, or a character called «Не» would undo others' negations."""
_LATIN = str.maketrans("абвгдезийклмнопрстуфхыэ", "abvgdeziiklmnoprstufhie", "ъь") | str.maketrans(
    {"ж": "zh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "iu", "я": "ia"}
)


class People:
    def __init__(self, campaign: Campaign) -> None:
        self._roster = campaign.roster
        self._any_case: dict[str, set[str]] = {}
        self._nominative: dict[str, set[str]] = {}
        self._in_latin: dict[str, set[str]] = {}
        self._last_words: set[str] = set()
        for who, character in campaign.roster.items():
            for name in (character.name, *character.aliases):
                self._last_words |= word_forms(["", *name_words(name)][-1])
            words = _words_of((character.name, *character.aliases, character.player or ""))
            words |= {pet for word in words for pet in PET_NAMES.get(word, "").split()}
            for word in words:
                self._nominative.setdefault(word, set()).add(who)
                self._in_latin.setdefault(_latin(word), set()).add(who)
                for form in word_forms(word):
                    self._any_case.setdefault(form, set()).add(who)
            for word in _words_of(character.forms):
                self._any_case.setdefault(word, set()).add(who)

    @property
    def handles(self) -> list[str]:
        """Forum names such as `poet_1803`, which are one word."""
        return [word for word in self._nominative if re.fullmatch(r"[^\W\d_]+[\d_]\w*", word)]

    def fitting(self, word: str, *, capital: bool) -> frozenset[str]:
        """All whose name has this word, in any case. A title or «старого» alone names nobody."""
        found = self._any_case.get(word)
        if not found and capital and word.isascii() and len(word) > 3:
            found = self._in_latin.get(_latin(word))
        if not found or (kinds := kinds_of(word)) & _GRAMMAR:
            return frozenset()
        proper = kinds & {"GIVEN_NAME", "SURNAME", "PATRONYMIC"}
        common = kinds & {"NOUN", "ADJECTIVE", "VERB", "ADVERB"} and not (capital or proper)
        doubtful = common or "PERSON" in kinds
        return frozenset(found if word in self._last_words or not doubtful else ())

    def is_part_of(self, word: str, who: frozenset[str]) -> bool:
        """«Доктора» names nobody by itself, but is a part of «доктора Вернера»."""
        return bool(self._any_case.get(word, set()) & who) and not kinds_of(word) & _GRAMMAR

    def sex(self, who: str) -> str | None:
        return self._roster[who].sex or sex_of(self._roster[who].name)

    def cases(self, word: str, who: frozenset[str]) -> set[str]:
        """As far as the grammar tells them apart. A name that is not declined may be in any."""
        if word.isascii() or self._nominative.get(word, set()) & who:
            fixed = len(word_forms(word)) == 1
            return {"NOMINATIVE", "OBLIQUE", "DATIVE"} if fixed else {"NOMINATIVE"}
        endings = ("е", "ой", "и") if self.sex(min(who)) == "female" else ("у", "ю", "е")
        return {"OBLIQUE", "DATIVE"} if word.endswith(endings) else {"OBLIQUE"}


def _latin(word: str) -> str:
    """Ленский, Lensky and Lenskiy come to the same."""
    return re.sub("[iyj]+", "i", word.translate(_LATIN).replace("kh", "h")).replace("ie", "e")


def _words_of(names: Iterable[str]) -> set[str]:
    words = {word.strip(".@") for name in names for word in name_words(name[:200])}
    return {word for word in words if len(word) > 1}
