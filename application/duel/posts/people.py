"""Which characters the words of a post name."""

import re
from collections.abc import Iterable

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.domain.engine.name_cases import word_forms
from campaign_ledger.domain.engine.names import name_words
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.wording.declension import sex_of

_GRAMMAR = (
    *(lexicon.NEGATIONS, lexicon.CONDITIONS, lexicon.DOUBTS, lexicon.OTHER_TIMES, lexicon.IDLE),
    *(lexicon.SUBORDINATES, lexicon.OF_SHOOTING, lexicon.OTHER_SUBJECTS, lexicon.SPEECH),
)
"""No name may hide one of these, or a character called «Не» would undo others' negations."""
_PARTICLES = frozenset(("фон", "де", "ван", "von", "de", "van"))


class People:
    def __init__(self, campaign: Campaign) -> None:
        self._roster = campaign.roster
        self._any_case: dict[str, set[str]] = {}
        self._nominative: dict[str, set[str]] = {}
        self._last_words: set[str] = set()
        for who, character in campaign.roster.items():
            called = (character.name, *character.aliases, character.player or "")
            for name in (character.name, *character.aliases):
                self._last_words |= word_forms(["", *name_words(name)][-1])
            for word in _words_of(called):
                self._nominative.setdefault(word, set()).add(who)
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
        if not found or word in _PARTICLES or word in lexicon.TARGETS:
            return frozenset()
        if any(each.fullmatch(word) for each in _GRAMMAR):
            return frozenset()
        grammar = () if capital else lexicon.grammar_of(word)
        common = grammar and not any(each & {"Name", "Surn", "Patr"} for each in grammar)
        doubtful = common or lexicon.PERSONS.fullmatch(word)
        return frozenset(found if word in self._last_words or not doubtful else ())

    def sex(self, who: str) -> str | None:
        return self._roster[who].sex or sex_of(self._roster[who].name)

    def in_nominative(self, word: str) -> frozenset[str]:
        return frozenset(self._nominative.get(word, ()))


def _words_of(names: Iterable[str]) -> set[str]:
    words = {word.strip(".@") for name in names for word in name_words(name[:200])}
    return {word for word in words if len(word) > 1}
