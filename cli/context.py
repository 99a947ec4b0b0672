"""One run of a command: its shared options, its ledger, and where its answer goes."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TextIO, TypeVar

from campaign_ledger.application import Seat
from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.json_text import json_text
from campaign_ledger.cli.progress import Bar
from campaign_ledger.cli.streams import OutputLost
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.storage.paths import user_path
from campaign_ledger.wording.errors import worded
from campaign_ledger.wording.language import LANGUAGES, _, use_language
from campaign_ledger.wording.markups.terminal import terminal_lines
from campaign_ledger.wording.page import Block, Line

if TYPE_CHECKING:
    from campaign_ledger.projections.view import View
    from campaign_ledger.storage.ledger import Ledger

T = TypeVar("T")
P = ParamSpec("P")

DEFAULT_LEDGER = "campaign.db"


@dataclass
class Call:
    ledger_given: str | None = None
    json: bool = False
    lang: str | None = None
    viewer: str | None = None
    at: int | None = None
    done: Message | None = None
    """What the command has changed for good. It is said if the answer cannot be."""
    _ledger: "Ledger | None" = field(default=None, repr=False)
    _bar: Bar | None = field(default=None, repr=False)

    @property
    def location(self) -> str:
        return self.ledger_given or os.environ.get("CAMPAIGN_LEDGER") or DEFAULT_LEDGER

    def chosen_language(self) -> str | None:
        """By `--lang` or `CAMPAIGN_LANG`; None leaves it to the campaign."""
        chosen = (self.lang or os.environ.get("CAMPAIGN_LANG") or "").lower()
        if chosen and chosen not in LANGUAGES:
            raise BadInput(
                "There is no language “{lang}”. Choose from: {choices}.",
                lang=chosen,
                choices=LANGUAGES,
            )
        return chosen or None

    def ledger(self) -> "Ledger":
        if self._ledger is None:
            from campaign_ledger.storage.ledger import Ledger

            self._ledger = Ledger.open(self.location, progress=self.progress(_("Opening")))
            self._ledger.brief = True
            use_language(self.chosen_language() or self._ledger.language())
        return self._ledger

    def seat(self, default_viewer: str | None = None, title: str | None = None) -> Seat:
        ledger, viewer = self.ledger(), default_viewer if self.viewer is None else self.viewer
        return Seat(ledger, viewer, at=self.at, progress=self.progress(title or _("Reading")))

    def progress(self, title: str) -> Bar:
        """It lasts until the next one, or until something reaches the screen."""
        self.end_progress()
        self._bar = Bar(title)
        return self._bar

    def read(
        self, read: Callable[Concatenate["View", P], Answer], *args: P.args, **options: P.kwargs
    ) -> Answer:
        return self.seat().read(read, *args, **options)

    def close(self) -> None:
        self.end_progress()
        if self._ledger:
            self._ledger.close()

    def recorded(self, first: int) -> None:
        self.done = msg("It is recorded: see `campaign replay --from {first}`.", first=first)

    def saved(self, file: str) -> None:
        self.done = msg("Saved as {file}.", file=file)

    def warn(self, *messages: Message) -> None:
        for each in messages:
            self.end_progress()
            # The warning is due even where the answer is lost.
            with suppress(OutputLost):
                sys.stdout.flush()
            show([Line(_("Warning: {why}", why=worded(each)))], sys.stderr)

    def answer(self, answer: Answer) -> None:
        self.warn(*answer.warnings)
        if self.json:
            text: Iterable[str] = json_text(answer.data())
        else:
            page = answer.page()
            text = [page] if isinstance(page, str) else _lines(page, sys.stdout)
        sys.stdout.writelines(self._shown(text))

    def deliver(self, out: Path | None, chunks: Iterable[bytes]) -> Answer | None:
        """Send a document to standard output, or whole to a file."""
        if out is None or str(out) == "-":
            sys.stdout.flush()
            sys.stdout.buffer.writelines(self._shown(chunks))
            return None
        from campaign_ledger.storage.files import never_replaced, output_file

        out = user_path(out)
        with suppress(OSError, ValueError):
            if self._ledger and out.samefile(user_path(self.location)):
                raise never_replaced(out)
        with output_file(out) as file:
            file.writelines(chunks)
        self.saved(str(out))
        return Answer(
            lambda: {"file": str(out)}, lambda: [Line(_("Saved as {file}.", file=str(out)))]
        )

    def _shown(self, pieces: Iterable[T]) -> Iterator[T]:
        on_screen = sys.stdout.isatty()
        for piece in pieces:
            if on_screen:
                self.end_progress()
            yield piece

    def end_progress(self) -> None:
        if self._bar:
            self._bar.close()


def show(blocks: Iterable[Block], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    stream.writelines(_lines(blocks, stream))


def _lines(blocks: Iterable[Block], stream: TextIO) -> Iterator[str]:
    return (line + "\n" for line in terminal_lines(blocks, colour=_has_colour(stream)))


def ask(prompt: str) -> str | None:
    """A line from the user, asked for on standard error; None at the end of input."""
    sys.stdout.flush()
    sys.stderr.write(next(terminal_lines([Line(prompt)])) + " ")
    sys.stderr.flush()
    line = sys.stdin.readline()
    return line.strip() if line else None


def _has_colour(stream: TextIO) -> bool:
    if not stream.isatty():
        return False
    # Rich knows NO_COLOR, dumb terminals, and the Windows consoles that cannot read escapes.
    from rich.console import Console

    console = Console(file=stream)
    return bool(console.color_system) and not (console.no_color or console.legacy_windows)
