"""A command's words as they were meant. No text that a move stores is changed.

Editors turn `--at` into `—at` and `-1` into `−1`, and people type `#63` as they read it.
"""

import re
from collections.abc import Sequence

from typer.core import TyperOption

from campaign_ledger.cli.command import Declared
from campaign_ledger.cli.local_words import DANISH, RUSSIAN
from campaign_ledger.cli.typer_internals import Parameter
from campaign_ledger.domain.errors import BadInput

_DASHED = re.compile(r"[-‐‑‒–—―−]{1,2}(?=[A-Za-z])")
_MINUS = re.compile(r"^[‐‑‒–—−](?=[0-9])")
_SIGNED = re.compile(r"[-‐‑‒–—−](?:[0-9(@]|[^\W\d][0-9%FfФф])")
_SIGNED_ARGUMENTS = ("EXPR", "AMOUNT", "WEIGHT", "N")
_NUMBER_SIGN = re.compile(r"^[#№](?=[0-9]+$)")


class TypedWords:
    def __init__(self, params: Sequence[Parameter], declared: Declared) -> None:
        self._params, self._declared = params, declared
        options = (each for each in params if isinstance(each, TyperOption))
        self._options = {n: each for each in options for n in (*each.opts, *each.secondary_opts)}

    def as_meant(self, args: list[str]) -> list[str]:
        words: list[str] = []
        seen: set[str] = set()
        awaiting: TyperOption | None = None
        for index, word in enumerate(args):
            name, equals, value = word.partition("=")
            if awaiting:
                is_number = awaiting.metavar == "N"
                words.append(_number(word) if is_number else self._choice(word, awaiting.name))
                awaiting = None
            elif joined := _continued(words, word):
                words[-1] = joined
            elif word == "--":
                return words + args[index:]
            elif flag := self._flag(name):
                option = self._options[flag]
                if flag in seen and not option.multiple and not option.is_flag:
                    raise BadInput("{option} is given twice. Give it once.", option=flag)
                seen.add(flag)
                words.append(flag + equals + value)
                awaiting = None if equals or option.is_flag else option
            else:
                words.append(self._argument(word, index))
        return self._with_signs(words)

    def _flag(self, typed: str) -> str | None:
        """The command's option that is meant, whatever its dashes, case or language."""
        dashes = _DASHED.match(typed)
        name = typed[dashes.end() :].lower() if dashes else None
        flags = (f"--{each}" for each in (DANISH.get(name or ""), name) if each)
        return next((each for each in flags if each in self._options), None)

    def _argument(self, word: str, index: int) -> str:
        if index < len(self._params) and not isinstance(self._params[index], TyperOption):
            word = self._choice(word, self._params[index].name)
        return _number(word) if index == 0 and self._params[0].metavar == "N" else word

    def _choice(self, word: str, parameter: str | None) -> str:
        meant = DANISH.get(word.lower()) or RUSSIAN.get(word.lower())
        slot = self._declared.slots().get(parameter or "") if meant else None
        choices = (*slot.fixed_choices(), *slot.input.spelling.split("|")) if slot else ()
        return meant if meant and meant in choices else word

    def _with_signs(self, words: list[str]) -> list[str]:
        """In `roll 1d20 -5`, the `-5` is no option. So the arguments are put after a `--`."""
        metavars = {each.metavar for each in self._params if not isinstance(each, TyperOption)}
        if metavars.isdisjoint(_SIGNED_ARGUMENTS) or not any(map(_SIGNED.match, words)):
            return words
        options: list[str] = []
        arguments: list[str] = []
        for word in (left := iter(words)):
            if word == "-" or _SIGNED.match(word) or not word.startswith("-"):
                arguments.append(_MINUS.sub("-", word))
                continue
            options.append(word)
            if word in self._options and not self._options[word].is_flag:
                if (value := next(left, None)) is None:
                    return options
                options.append(value)
        return [*options, "--", *arguments]


def _continued(words: list[str], word: str) -> str | None:
    """The last value, where `word` belongs to it: `--dice 7, 3`, or `--replace 47 COMMAND`."""
    option = words[-2] if len(words) > 1 else None
    if option == "--dice" and words[-1].endswith(",") and word[:1].isdecimal():
        return words[-1] + word
    if option == "--replace" and _number(words[-1]).isdecimal():
        return f"{words[-1]} {word}"
    return None


def _number(word: str) -> str:
    return _NUMBER_SIGN.sub("", _MINUS.sub("-", word))
