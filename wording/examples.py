"""The examples of `--help`, with names and words that the reader would type."""

import re
import tomllib
from functools import cache
from pathlib import Path

from campaign_ledger.wording.language import language


def local_example(command: str) -> str:
    """A phrase that `examples.toml` lacks stays in English, which every command takes."""
    phrases = _phrases(language())
    if not phrases:
        return command
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    pattern = rf"(?<![\w.-])(?:{longest_first})(?![\w.-])"
    return re.sub(pattern, lambda found: phrases[found[0]], command)


@cache
def _phrases(language: str) -> dict[str, str]:
    with Path(__file__).with_suffix(".toml").open("rb") as file:
        phrases: dict[str, str] = tomllib.load(file).get(language, {})
    return phrases
