"""The `campaign` command: its streams and arguments, and the end of every error."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from campaign_ledger.cli.context import Call, show
from campaign_ledger.cli.streams import OutputLost, guarded_streams
from campaign_ledger.cli.tree import root
from campaign_ledger.cli.typer_internals import UsageError
from campaign_ledger.domain.errors import CampaignError, LedgerError
from campaign_ledger.storage.campaign_language import language_of
from campaign_ledger.wording.errors import error_text
from campaign_ledger.wording.language import LANGUAGES, _, use_language
from campaign_ledger.wording.page import Line

_INTERRUPTED = 130


def run() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = [_in_utf8(arg) for arg in sys.argv[1:]]
    try:
        code = main(args, language_of(Call(_value_of("--ledger", args)).location))
    except Exception as error:
        if os.environ.get("CAMPAIGN_DEBUG"):
            raise
        with guarded_streams():
            code = _report(_unforeseen(error))
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    # Every file and connection is closed by now. All that is left is freeing objects one by one.
    os._exit(code)


@guarded_streams()
def main(args: Sequence[str], campaigns_language: str | None = None) -> int:
    """Run one command line, and return its exit code."""
    own = campaigns_language if campaigns_language in LANGUAGES else None
    use_language(_early_language(args) or own or "en")
    try:
        code = root().main(args, "campaign", standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
    except UsageError as error:
        from campaign_ledger.cli.usage import from_usage

        return _report(from_usage(error))
    except CampaignError as error:
        return _report(error)
    except OutputLost as lost:
        if lost.reader_left:
            return 0
        return _report(LedgerError("Cannot write the output: {why}.", why=lost.cause))
    except OSError as error:
        return _report(LedgerError("Cannot go on: {why}.", why=error))
    if code == _INTERRUPTED:
        show(
            [Line(_("Interrupted. Each move is either whole in the ledger, or absent."))],
            sys.stderr,
        )
    return int(code or 0)


def _in_utf8(arg: str) -> str:
    """A C locale hands over each byte of a Cyrillic or Danish letter as a stray surrogate."""
    if sys.getfilesystemencoding() == "utf-8" or os.path.exists(arg):
        return arg
    with suppress(UnicodeError):
        return arg.encode(errors="surrogateescape").decode()
    return arg


def _unforeseen(error: Exception) -> LedgerError:
    """A signed ledger can hold nonsense that only `verify` looks for."""
    return LedgerError(
        "Something unforeseen went wrong ({what}). `campaign verify` tells whether the ledger "
        "is at fault; if it is not, CAMPAIGN_DEBUG=1 shows the details for a bug report.",
        what=type(error).__name__,
    )


def _report(error: CampaignError) -> int:
    first, *more = error_text(error).split("\n")
    show([Line(first, "bad"), *(Line(each, indent=1) for each in more)], sys.stderr)
    return error.exit_code


def _early_language(args: Sequence[str]) -> str | None:
    """Help and usage errors come before any option is parsed."""
    chosen = (_value_of("--lang", args) or os.environ.get("CAMPAIGN_LANG", "")).lower()
    return chosen if chosen in LANGUAGES else None


def _value_of(option: str, args: Sequence[str]) -> str | None:
    words = [part for arg in args for part in arg.split("=", 1)]
    return next((value for name, value in pairwise(words) if name == option), None)
