"""What a move came to, or would come to, as one viewer may see it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.errors import CampaignError
from campaign_ledger.domain.messages import Message
from campaign_ledger.projections.journal import entry_data
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.storage.batch import Batch
from campaign_ledger.wording.errors import error_text
from campaign_ledger.wording.language import _
from campaign_ledger.wording.markups.terminal import terminal_lines
from campaign_ledger.wording.outcome import dry_run_notice, outcome
from campaign_ledger.wording.page import Block, Line

if TYPE_CHECKING:
    from campaign_ledger.projections.ending import Ending

Status = Literal["recorded", "requested", "allowed", "gm-decides", "refused"]
"""The first two are a submission's, and the others a preview's."""


class Reply(NamedTuple):
    status: Status
    recorded: Sequence[Recorded] = ()
    """In a preview, what would be, with throwaway dice."""
    warnings: Sequence[Message] = ()
    request: Move | None = None
    """The move, where it is for the GM to approve. It is in no entry."""
    refusal: CampaignError | None = None
    ending: "Ending | None" = None
    """After `finish`."""

    @classmethod
    def of(cls, status: Status, submission: Submission, batch: Batch) -> "Reply":
        """The GM's, who sees all."""
        done = submission.carry_out(batch)
        warnings = [*submission.files.warnings, *(each for one in done for each in one.warnings)]
        if not any(each.after.finished and not each.before.finished for each in done):
            return cls(status, done, warnings)
        from campaign_ledger.projections.ending import ending

        return cls(status, done, warnings, ending=ending(batch.view()))

    @property
    def move(self) -> int | None:
        return self.recorded[0].move if self.status == "recorded" else None

    def data(self) -> dict[str, object]:
        """With `move` and `events`, as `--json` prints them, wherever there are any."""
        if len(self.recorded) == 1:
            return self.recorded[0].data() | (self.ending.data() if self.ending else {})
        if not self.recorded:
            return {}
        events = [entry_data(entry) for each in self.recorded for entry in each.as_shown().entries]
        numbers = [each.move for each in self.recorded]
        called = {key: value for key, value in self.recorded[-1].data().items() if key == "called"}
        return {"move": numbers[0], "moves": numbers, **called, "events": events}

    def told(self) -> Iterator[Block]:
        """What happened, and what comes next."""
        yield from outcome(self.recorded)
        if self.ending:
            from campaign_ledger.wording.finale import ending_lines

            yield from ending_lines(self.ending)

    def page(self) -> Iterator[Block]:
        yield from self.told()
        if self.refusal:
            yield Line(error_text(self.refusal), "bad")
        elif self.status == "allowed":
            yield dry_run_notice()
        elif self.status != "recorded":
            yield Line(_("The GM decides."), "strong")

    def text(self) -> str:
        return "\n".join(terminal_lines(self.page()))
