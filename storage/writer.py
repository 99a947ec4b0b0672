"""Turning decided records into entries, while keeping the state that they lead to."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from secrets import token_bytes
from typing import TYPE_CHECKING

from campaign_ledger.domain.campaign.course import Started
from campaign_ledger.domain.engine.corrections import Correction, MoveEntries
from campaign_ledger.domain.engine.entries import Entry, PendingEvent, write_entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.domain.engine.reuse import FIRST_REUSE, NEWEST_REUSE, ReuseRaised, known_reuse
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.latest_states import LatestStates
from campaign_ledger.projections.source import Snapshot
from campaign_ledger.projections.view import View
from campaign_ledger.storage.store.appender import Appender
from campaign_ledger.storage.store.memory import Memory, Remembered, RememberingView, head_view
from campaign_ledger.storage.store.snapshots import LONG_TAIL, snapshot_is_due

if TYPE_CHECKING:
    from campaign_ledger.storage.store.dry_run import DryRunStore

# These keep every line of an export within what its readers accept.
_LARGEST_ENTRY = 3_000_000
_MOST_REVEALED_AT_ONCE = 100_000
_REMEMBERED_MOVES = 2000


class Writer:
    def __init__(
        self,
        appender: "Appender | DryRunStore",
        memory: Memory | None = None,
        *,
        brief: bool = False,
    ) -> None:
        self.appender = appender
        self._memory = memory
        store = appender.store()
        view = head_view(store, GM, memory, brief=brief)
        _, self.campaign, self.ledger_state = view.state
        for seq in sorted(store.bad_snapshots):
            appender.drop_snapshots(seq - 1, seq)
            if seq > 0:
                appender.save_snapshot(view.at(seq).state)
        self._last_snapshot = appender.size - view.replayed
        written_here = isinstance(view, RememberingView) and view.written_here
        self._reuse = _reuse_of(view) if view.size and not written_here else NEWEST_REUSE
        self._last = view.entry(appender.size) if appender.size else None
        self._first_size = appender.size
        self._latest = LatestStates()
        self._recent: dict[int, MoveEntries] = {}

    @property
    def next_seq(self) -> int:
        return self.appender.size + 1

    def time(self) -> str:
        return _now()

    def view(self, viewer: str = GM) -> View:
        store = self.appender.store()
        if viewer != GM:
            # A dry run's entries are under no root.
            stored = store is not self.appender or store.size == self._first_size
            return head_view(store, viewer, self._memory if stored else None)
        view = View(
            store,
            GM,
            store.size,
            snapshots=lambda seq: self._latest.upto(seq) or store.snapshot(seq),
        )
        view.state = Snapshot(view.size, self.campaign, self.ledger_state)
        return view

    def finish(self) -> None:
        """Write what is left. The next batch need not read it back."""
        assert isinstance(self.appender, Appender)
        size = self.appender.size
        next_replays = self._memory is None and size > self._first_size
        if next_replays and size - self._last_snapshot >= LONG_TAIL:
            self._save_snapshot(Snapshot(size, self.campaign, self.ledger_state))
        self.appender.flush()
        head = self.appender.head
        if self._memory and self._last and head.size > self._first_size:
            state = Snapshot(head.size, self.campaign, self.ledger_state)
            peaks, replayed = tuple(head.tree().peaks), head.size - self._last_snapshot
            last = {head.size: self._last}
            self._memory.put(GM, Remembered(state, peaks, replayed, last, written_here=True))

    def version(self, move: int) -> MoveEntries:
        return self._recent.get(move) or self.view().version(move)

    def clock_warnings(self) -> list[Message]:
        """Ask before a move is appended."""
        if self._last is None or self._last.at <= _now():
            return []
        warning = msg(
            "The clock has gone back: move #{move} is dated later than it is now. Check this "
            "computer's date and time. The order of the moves does not depend on them.",
            move=self._last.move,
        )
        return [warning]

    def append(
        self, records: Sequence[PendingEvent], after: Campaign, revealed: Collection[int] = ()
    ) -> list[Entry]:
        """Write one whole move. Whatever can fail does so before the first row is added."""
        number, at = self.next_seq, _now()
        if self._reuse < NEWEST_REUSE:
            records = [*records, PendingEvent(ReuseRaised(reuse=NEWEST_REUSE))]
        entries = [
            write_entry(record, seq, number, at, b"" if record.seen_by is None else token_bytes(32))
            for seq, record in enumerate([*records, *_reveal_records(revealed)], number)
        ]
        if any(len((each.opening or each).data) > _LARGEST_ENTRY for each in entries):
            raise BadInput("This move is too large to store. Shorten its texts.")
        with self.appender.together():
            self._add(entries, after)
        self._reuse = NEWEST_REUSE
        for each in entries:
            if each.opening and each.seq in revealed:
                each.opening = each.opening._replace(revealed=entries[-1].seq)
        return entries

    def _add(self, entries: list[Entry], after: Campaign) -> None:
        number, correction = entries[0].seq, isinstance(entries[0].event, Correction)
        for entry in entries:
            self.appender.add(entry)
            self.ledger_state = entry.entered_in(self.ledger_state)
        self.campaign, self._last = after, entries[-1]
        if correction or len(self._recent) > _REMEMBERED_MOVES:
            self._recent.clear()
        if not correction:
            self._recent[number] = MoveEntries(number, entries)
        self._latest.add(state := Snapshot(entries[-1].seq, after, self.ledger_state))
        if snapshot_is_due(self._last_snapshot, state.seq, correction=correction):
            self._save_snapshot(state)

    def _save_snapshot(self, state: Snapshot) -> None:
        self._last_snapshot = state.seq
        self.appender.save_snapshot(state)


def _reuse_of(view: View) -> int:
    """The revision of the rule of reuse that the ledger has come to."""
    reuse = FIRST_REUSE
    for entry in (view.entry(1), *view.entries(0, [ReuseRaised.kind])):
        if isinstance(entry.event, Started | ReuseRaised):
            reuse = known_reuse(entry.event.reuse or reuse, entry.move)
    return reuse


def _now() -> str:
    return f"{datetime.now(UTC).isoformat()[:19]}Z"


def _reveal_records(entries: Iterable[int]) -> list[PendingEvent]:
    listed = sorted(set(entries))
    return [
        PendingEvent(Revealed(entries=tuple(listed[start : start + _MOST_REVEALED_AT_ONCE])))
        for start in range(0, len(listed), _MOST_REVEALED_AT_ONCE)
    ]
