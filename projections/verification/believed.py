"""History as it was believed before the move that is being checked."""

from collections.abc import Callable, Iterable, Sequence

from campaign_ledger.domain.engine.corrections import MoveEntries, Revised
from campaign_ledger.domain.engine.decision import Disclosure
from campaign_ledger.domain.engine.ledger_state import LedgerState, Spare
from campaign_ledger.domain.engine.reuse import FIRST_REUSE
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.source import Sight, Snapshot, Source
from campaign_ledger.projections.verification.decisions import CheckBasis
from campaign_ledger.projections.verification.findings import Failure
from campaign_ledger.projections.verification.records import Place
from campaign_ledger.projections.verification.waypoints import Waypoints
from campaign_ledger.projections.view import Revisions, Snapshots, View


class Believed:
    def __init__(self, source: Source, sight: Sight) -> None:
        self._source, self._sight = source, sight
        self._trusted: Snapshots = lambda _: None
        self.size = 0
        self.campaign = Campaign()
        self.ledger_state = LedgerState()
        self.revisions = Revisions([])
        self.waypoints = Waypoints()
        self.reuse = FIRST_REUSE
        """The revision of the rule of reuse."""
        self.lacking = False
        """Some entry so far is sealed from the viewer."""
        self.hidden_spares = False
        """Some correction has freed a hidden roll."""
        self.sealed: set[int] = set()
        """The entries that have yet to be revealed."""
        self.disclosers: dict[int, set[int]] = {}
        """For a move, those that have made some of it public."""
        self.reads: dict[int, set[Place] | None] = {}
        """The records that each move reads. None for one that was gone over, but not watched."""

    def resume(self, start: Snapshot) -> None:
        """For the GM, from a stored snapshot. What came before it is another check's."""
        self.size, self.campaign, self.ledger_state = start
        self._trusted = self._source.snapshot
        self.revisions.add(self.view().entries(0, [Revised.kind]))
        self.sealed = set(self._source.unrevealed(start.seq, start.seq))

    @property
    def state(self) -> Snapshot:
        return Snapshot(self.size, self.campaign, self.ledger_state)

    def view(self) -> View:
        """With all that the viewer has learnt since."""
        view = View(self._source, self._sight.viewer, self.size, snapshots=self._trusted)
        view.state, view.all_revisions, view.sight = self.state, self.revisions, self._sight
        return view

    def basis(self, spares: Sequence[Spare], *, hidden_spares: bool) -> CheckBasis:
        blind, audiences = self.lacking and hidden_spares, not self._source.is_export
        return CheckBasis(self.ledger_state, spares, self.reuse, self.lacking, blind, audiences)

    def disclosed(
        self,
        disclosures: Iterable[Disclosure],
        version_of: Callable[[int], MoveEntries],
        *,
        asker: int,
        move: int,
    ) -> set[int]:
        """The entries that `move` must reveal for `asker`: itself, or one that it decides again."""
        due: set[int] = set()
        for number, kind in disclosures:
            self.disclosers.setdefault(number, set()).add(asker)
            version = version_of(number)
            seen = any(event.kind == kind for event in version.events())
            if kind and not seen and any(entry.event is None for entry in version.entries):
                raise wrong_reveal(move)
            due.update(version.sealed_entries(kind))
        return due


def wrong_reveal(move: int) -> Failure:
    return Failure(move, "Move #{move} does not reveal what the rules say.", move=move)
