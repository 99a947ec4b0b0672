"""One run of a command: its shared options, its ledger, and where its answer goes."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TextIO

from campaign_ledger.cli.render.language import LANGUAGES, _, say, use_language
from campaign_ledger.cli.render.page import Block, Line
from campaign_ledger.cli.render.terminal import terminal_lines
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg

if TYPE_CHECKING:
    from campaign_ledger.projections.view import View
    from campaign_ledger.storage.ledger import Ledger

DEFAULT_LEDGER = "campaign.db"


class Answer(NamedTuple):
    """Only the form that is asked for is worked out."""

    data: Callable[[], object]
    """For `--json`. An iterator is written as a list, without being held in memory."""
    page: Callable[[], Iterable[Block] | str]
    """Blocks, or text that is already in its final form."""
    exit_code: int = 0


@dataclass
class Call:
    ledger_given: str | None = None
    json: bool = False
    lang: str | None = None
    viewer: str | None = None
    at: int | None = None
    _ledger: "Ledger | None" = field(default=None, repr=False)

    @property
    def location(self) -> str:
        return self.ledger_given or os.environ.get("CAMPAIGN_LEDGER") or DEFAULT_LEDGER

    def chosen_language(self) -> str | None:
        """By `--lang` or `CAMPAIGN_LANG`; None leaves it to the campaign."""
        chosen = (self.lang or os.environ.get("CAMPAIGN_LANG") or "").lower()
        if chosen and chosen not in LANGUAGES:
            raise BadInput(
                msg(
                    "There is no language “{lang}”. Choose from: {choices}.",
                    lang=chosen,
                    choices=LANGUAGES,
                )
            )
        return chosen or None

    def ledger(self) -> "Ledger":
        if self._ledger is None:
            from campaign_ledger.storage.ledger import Ledger

            self._ledger = Ledger.open(self.location)
            use_language(self.chosen_language() or self._ledger.language())
        return self._ledger

    def view(self, default_viewer: str | None = None) -> "View":
        view = self.ledger().view(default_viewer if self.viewer is None else self.viewer, self.at)
        view.long_replay = lambda: progress_bar("")
        return view

    def close(self) -> None:
        if self._ledger:
            self._ledger.close()

    def answer(self, answer: Answer) -> None:
        if self.json:
            _write_json(answer.data())
        elif isinstance(page := answer.page(), str):
            sys.stdout.write(page)
        else:
            show(page)

    def deliver(self, out: Path | None, chunks: Iterable[bytes]) -> Answer | None:
        """Send a document to standard output, or whole to a file."""
        if out is None:
            sys.stdout.flush()
            sys.stdout.buffer.writelines(chunks)
            return None
        from campaign_ledger.storage.files import output_file

        with output_file(out) as file:
            file.writelines(chunks)
        return Answer(
            lambda: {"file": str(out)}, lambda: [Line(_("Saved as {file}.", file=str(out)))]
        )


# Controls that JSON would leave bare must not reach a terminal.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_JSON_IN_MEMORY = 2**24


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _write_json(data: object) -> None:
    """Nothing is written until all is known, so an error never leaves half a value."""
    if not isinstance(data, Iterator):
        sys.stdout.write(_json(data) + "\n")
        return
    from shutil import copyfileobj
    from tempfile import SpooledTemporaryFile

    with SpooledTemporaryFile(
        _JSON_IN_MEMORY, "w+", encoding="utf-8", errors="surrogatepass", newline=""
    ) as spool:
        spool.write("[")
        for index, item in enumerate(data):
            spool.write(", " * bool(index) + _json(item))
        spool.write("]\n")
        spool.seek(0)
        copyfileobj(spool, sys.stdout)


def show(blocks: Iterable[Block], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    for line in terminal_lines(blocks, colour=_has_colour(stream)):
        stream.write(line + "\n")


def warn(message: Message) -> None:
    sys.stdout.flush()
    show([Line(_("Warning: {why}", why=say(message)))], sys.stderr)


def ask(prompt: str) -> str | None:
    """A line from the user, asked for on standard error; None at the end of input."""
    sys.stdout.flush()
    sys.stderr.write(next(terminal_lines([Line(prompt)])) + " ")
    sys.stderr.flush()
    line = sys.stdin.readline()
    return line.strip() if line else None


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None] | None]:
    """On a terminal only. It appears at the first report, so short work shows none."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(title)

    def report(done: int, total: int) -> None:
        bar.start()
        bar.update(task, completed=done, total=total)

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()


def _has_colour(stream: TextIO) -> bool:
    if not stream.isatty():
        return False
    # Rich knows NO_COLOR, dumb terminals, and the Windows consoles that cannot read escapes.
    from rich.console import Console

    console = Console(file=stream)
    return bool(console.color_system) and not (console.no_color or console.legacy_windows)
