"""A value of a sheet, before and after, with words in place of keys and ids."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import pairwise

from campaign_ledger.projections.changes import ChangedValue
from campaign_ledger.wording.games import word, wording_for
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import number

_NOTHING = "—"

_Words = Callable[[str], str]


def value_rows(changes: Iterable[ChangedValue]) -> list[tuple[str, str, str, str]]:
    """Without what merely follows from another row, such as the face that each ability needs."""
    return [value_row(each) for each in changes if not _is_derived(each.path)]


def _is_derived(path: tuple[str, ...]) -> bool:
    if len(path) < 2:
        return False
    wording = wording_for(path[0])
    return any(
        key in wording.derived and above not in wording.users_words for above, key in pairwise(path)
    )


def value_row(change: ChangedValue) -> tuple[str, str, str, str]:
    name, (first, *keys), before, after = change
    label, in_words = _of_a_game(first, keys) if keys else _of_a_character(first)
    return name, label, _shown(before, in_words), _shown(after, in_words)


def _of_a_character(key: str) -> tuple[str, _Words]:
    labels = {
        "name": _("Name"),
        "status": _("Status"),
        "player": _("Player"),
        "bio": _("Biography"),
        "portrait": _("Portrait"),
        "listed": _("On the lists"),
        "sex": _("Sex"),
        "forms": _("Cases of the name"),
        "aliases": _("Nicknames"),
        "gm_notes": _("The GM's notes"),
    }
    return labels.get(key, key), partial(_term, "campaign") if key == "status" else str


def _of_a_game(game: str, keys: list[str]) -> tuple[str, _Words]:
    """The label, and how to say the text that stands under it."""
    wording = wording_for(game)

    def reader(depth: int) -> _Words:
        is_users = depth > 0 and keys[depth - 1] in wording.users_words
        return wording.users_word if is_users else partial(_term, game)

    return ": ".join(reader(depth)(key) for depth, key in enumerate(keys)), reader(len(keys))


def _term(game: str, key: str) -> str:
    own = f"{game}.sheet.{key}"
    return word(own if own in wording_for(game).terms else f"{game}.{key}")


def _shown(value: object, in_words: _Words) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int):
        return number(value)
    if isinstance(value, Mapping):
        return " ".join(_shown(each, in_words) for each in value.values() if each is not None)
    if isinstance(value, list | tuple):
        return ", ".join(_shown(each, in_words) for each in value) or _NOTHING
    return in_words(str(value)) if value else _NOTHING
