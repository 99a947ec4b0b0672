"""A character's own things, such as weapons, by the names that people type."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Protocol, TypeVar

from campaign_ledger.domain.engine.names import matches, name_key
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def named(name: str, things: Iterable[N]) -> N | None:
    return next((each for each in things if name_key(each.name) == name_key(name)), None)


def pick(typed: str, things: Iterable[N], rule: str, missing: Message) -> N:
    things = list(things)
    name = pick_name(typed, [each.name for each in things], rule, missing)
    return next(each for each in things if each.name == name)


def pick_name(typed: str, names: list[str], rule: str, missing: Message) -> str:
    """The name that is `typed`, or alone has it as whole words. A move never guesses."""
    found = matches(typed, names)
    if len(set(map(name_key, found))) == 1:
        return found[0]
    raise unknown(typed, found or names, rule, missing)


def unknown(typed: str, names: list[str], rule: str, missing: Message) -> Refused:
    spellings = {name_key(name): name for name in names}
    if close := get_close_matches(name_key(typed), spellings, n=1):
        advice = msg("Did you mean {names}?", names=spellings[close[0]])
    elif names:
        advice = msg("Choose from: {choices}.", choices=list(spellings.values()))
    else:
        return Refused(rule, missing)
    return Refused(rule, "{what} {advice}", what=missing, advice=advice)
