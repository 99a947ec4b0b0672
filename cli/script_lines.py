"""A recording command from the words of a script's line, or of `amend --with`."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from campaign_ledger.application.submissions import Submission
from campaign_ledger.cli.dispatch import build_request
from campaign_ledger.cli.parameters import SHARED_PREFIX
from campaign_ledger.cli.requests import Query
from campaign_ledger.cli.tree import Branch, Leaf, root
from campaign_ledger.cli.typer_internals import UsageError
from campaign_ledger.cli.usage import from_usage
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.wording.validation import from_validation


def parse_request(words: Sequence[str], folder: Path) -> Submission:
    """The command line's own parser reads it, so there is no second grammar."""
    leaf, depth = _find(words)
    path = " ".join(words[:depth])
    if leaf.declared.kind != "recording":
        raise BadInput("`{command}` records no move, so it cannot stand here.", command=path)
    try:
        values = leaf.read(list(words[depth:]), path)
        request = build_request(leaf.declared, values, folder)
    except UsageError as error:
        raise from_usage(error) from None
    except ValidationError as error:
        raise from_validation(error) from None
    if isinstance(request, Query):
        raise BadInput("This line records nothing, so it cannot stand here.")
    for barred, used in (
        ("--ledger", values[SHARED_PREFIX + "ledger"] is not None),
        ("--dry-run", request.dry_run),
        ("--dice ask", request.asks),
    ):
        if used:
            raise BadInput("{option} cannot stand here.", option=barred)
    return request.submission


def _find(words: Sequence[str]) -> tuple[Leaf, int]:
    command: object = root()
    for depth, word in enumerate(words, 1):
        assert isinstance(command, Branch)
        command = command.require(word)
        if isinstance(command, Leaf):
            return command, depth
    raise BadInput("{what} is missing.", what="COMMAND")
