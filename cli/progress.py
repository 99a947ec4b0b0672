"""The progress bar of long work."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


class Bar:
    """On a terminal only. It appears at the first report, so short work shows none."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._wanted = sys.stderr.isatty()
        self._shown: Progress | None = None

    def __call__(self, done: int, total: int) -> None:
        if not self._wanted:
            return
        if self._shown is None:
            from rich.console import Console
            from rich.progress import Progress

            console = Console(stderr=True)
            self._shown = Progress(console=console, transient=True, redirect_stdout=False)
            self._shown.add_task(self._title)
            self._shown.start()
        self._shown.update(self._shown.task_ids[0], completed=done, total=total)

    def close(self) -> None:
        """It leaves no trace, and later reports do not bring it back."""
        if self._shown:
            self._shown.stop()
        self._wanted, self._shown = False, None
