"""The audit behind each roll's number."""

from collections import deque
from collections.abc import Iterator

from campaign_ledger.projections.auditing import Trail, audit_trail, with_known_sums
from campaign_ledger.projections.auditing.rolls import is_roll
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.projections.view import View
from campaign_ledger.wording.audit.trail import audit_page
from campaign_ledger.wording.report.blocks import Blocks
from campaign_ledger.wording.report.lines import Lines, Paragraph


class Audits:
    """It is shown a moment after the chronicle, which has worked out that move's sums."""

    def __init__(self, view: View, lines: Lines) -> None:
        self._view, self._lines = view, lines
        self._pages: deque[tuple[int, list[Paragraph] | Trail]] = deque()
        """By roll. One that can show a later move's dice is worded only at the end."""

    def follow(self, moment: Moment) -> None:
        for version in (*moment.earlier, moment.version):
            for roll in filter(is_roll, version.entries):
                trail = with_known_sums(self._view, audit_trail(self._view, roll.seq))
                waits = trail.voided or trail.changes
                self._pages.append((roll.seq, trail if waits else self._page(trail)))

    def stored_in(self, blocks: Blocks) -> Iterator[tuple[int, list[int]]]:
        """Each roll with its blocks. They are given once, as they take much memory."""
        while self._pages:
            roll, page = self._pages.popleft()
            paragraphs = self._page(page) if isinstance(page, Trail) else page
            yield roll, list(map(blocks.group, paragraphs))

    def _page(self, trail: Trail) -> list[Paragraph]:
        lines, quoted = self._lines, (trail.version, *trail.sources, *trail.declarations)
        marks = {words: mark for each in quoted for words, mark in lines.marks(each).items()}
        return lines.paragraphs(audit_page(trail, lines.tell), marks)
