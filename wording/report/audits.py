"""The audit behind each roll's number."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.projections.auditing import audit_trail
from campaign_ledger.projections.auditing.index import index_of
from campaign_ledger.projections.source import Progress
from campaign_ledger.projections.view import View
from campaign_ledger.wording.audit.trail import audit_page
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.marks import marks_of

T = TypeVar("T")

_MOST_KEPT = 256
_PROGRESS_EVERY = 100


def audits(
    view: View, rolls: Sequence[int], blocks: Blocks, progress: Progress | None
) -> Iterator[tuple[int, list[int]]]:
    # The audits of a move's rolls all tell that move, and quote the same earlier ones.
    told, marks_in = _Remembered(partial(tell, name=index_of(view).name)), _Remembered(marks_of)
    for count, roll in enumerate(rolls, 1):
        trail = audit_trail(view, roll)
        quoted = (trail.version, *trail.sources, *trail.declarations)
        marks = {words: mark for each in quoted for words, mark in marks_in(each).items()}
        yield roll, blocks.add_in_groups(audit_page(trail, told), marks)
        if progress and count % _PROGRESS_EVERY == 0:
            progress(count, len(rolls))


class _Remembered(Generic[T]):
    """A function of a move's version, which keeps its latest answers."""

    def __init__(self, function: Callable[[MoveEntries], T]) -> None:
        self._function = function
        self._answers: dict[tuple[int, int | None], T] = {}

    def __call__(self, version: MoveEntries) -> T:
        key = version.number, version.revised_at
        if key not in self._answers:
            if len(self._answers) >= _MOST_KEPT:
                self._answers.clear()
            self._answers[key] = self._function(version)
        return self._answers[key]
