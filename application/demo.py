"""The example season."""

from pathlib import Path
from typing import cast

import tomli

from campaign_ledger.application.scripts import LineReader, Played, Script
from campaign_ledger.domain.campaign.course import Language
from campaign_ledger.storage.ledger import starting
from campaign_ledger.wording.language import _, language


def play_demo(location: str, read_line: LineReader) -> Played:
    """Into a new campaign, in the reader's language."""
    source = Path(__file__).with_suffix(".play")
    with starting(location, _("The Winter of 1831"), cast("Language", language())) as batch:
        return Script(source.name, _in_language(source), source.parent, read_line).play(batch)


def _in_language(script: Path) -> str:
    """A language that has a file of phrases gets its own names, notes and quotes."""
    text, file = script.read_text("utf-8"), script.with_suffix(f".{language()}.toml")
    phrases = tomli.loads(file.read_text("utf-8")) if file.exists() else {}
    for english in sorted(phrases, key=len, reverse=True):
        text = text.replace(english, phrases[english])
    return text
