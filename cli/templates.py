"""Giving out a game's commented file, for the user to fill in."""

from collections.abc import Callable
from pathlib import Path

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.context import Call
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage.paths import user_path


def give_template(call: Call, template: Callable[[], str], out: Path | None) -> Answer | None:
    """It needs no ledger, and never replaces a file, which may have been filled in."""
    if user_path(call.location).is_file():
        call.ledger()  # It brings the campaign's language.
    text = template()
    if out is None:
        return Answer(lambda: {"template": text}, lambda: text)
    if user_path(out).exists():
        raise BadInput("{file} is already there. Choose another name.", file=str(out))
    return call.deliver(out, [text.encode()])
