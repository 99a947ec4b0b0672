"""Counting the tallies. A reader saves a few counts, so that the next starts from one."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pydantic import TypeAdapter

from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.domain.engine.names import GM
from campaign_ledger.projections.tallies import Seen, Tallies, counted_kinds, scorings_for
from campaign_ledger.projections.thinning import worth_keeping
from campaign_ledger.projections.view import View

SAVE_EVERY = 200
"""Entries between the latest saved counts."""
_NAME = "tallies/1"
"""Raise its number when anything is counted otherwise."""


_Counts = dict[int, str]
"""The tallies after each of some entries. They stay JSON, as only one is read."""


class _Saved(NamedTuple):
    as_of: int
    """The counts hold what had been corrected and revealed up to this entry."""
    counts: _Counts


def tallies_of(view: View) -> Tallies:
    """Of the history that stands."""
    if not (kinds := counted_kinds(scorings_for(view.campaign))):
        return Tallies()
    as_of, saved = _still_true(view, kinds)
    tallies, new = _counted(view, kinds, saved)
    if view.size == view.source.size and (new or (saved and view.size - as_of >= SAVE_EVERY)):
        counts = saved | new
        last = max(counts)
        kept = {
            n: each
            for n, each in counts.items()
            if n == last or worth_keeping(n, view.size, SAVE_EVERY)
        }
        note = _adapter(_Saved).dump_json(_Saved(view.size, kept))
        view.source.caches.keep_note(view.viewer, _NAME, note)
    return tallies


def tally_changes(view: View, who: str, tally: str) -> Iterator[tuple[int, int]]:
    """Each move that adds to one character's tally, with how much."""
    scorings, tallies, total = scorings_for(view.campaign), Tallies(), 0
    for move, entries in _moves(view, kinds, 0) if (kinds := counted_kinds(scorings)) else ():
        tallies.count(scorings, move, [Seen(e.seq, e.event) for e in entries if e.event])
        if change := tallies.counts.get(who, {}).get(tally, 0) - total:
            total += change
            yield move, change


def saved_tallies_are_true(view: View) -> bool:
    if not saved_note(view, _NAME):
        return True
    kinds = counted_kinds(scorings_for(view.campaign))
    saved = _still_true(view, kinds).counts
    return not saved or _counted(view, kinds, saved)[0] == _counted(view, kinds, {})[0]


def _counted(view: View, kinds: Collection[str], saved: _Counts) -> tuple[Tallies, _Counts]:
    """From the latest saved count on; with the counts on the way that are worth saving."""
    scorings, start, new = scorings_for(view.campaign), max(saved, default=0), {}
    tallies = _adapter(Tallies).validate_json(saved[start]) if saved else Tallies()
    step = start // SAVE_EVERY
    for move, entries in _moves(view, kinds, start):
        tallies.count(scorings, move, [Seen(e.seq, e.event) for e in entries if e.event])
        # A move that a correction wrote has no place of its own among the entries.
        if entries[0].move == move and move // SAVE_EVERY > step:
            step = move // SAVE_EVERY
            if worth_keeping(move, view.size, SAVE_EVERY):
                new[view.written_at(move).entries[-1].seq] = _written(tallies)
    if view.size - max(new, default=start) >= SAVE_EVERY:
        new[view.size] = _written(tallies)
    return tallies, new


def saved_note(view: View, name: str) -> bytes | None:
    return view.source.caches.note(view.viewer, name) if view.size >= SAVE_EVERY else None


def unchanged_upto(view: View, as_of: int, kinds: Collection[str]) -> int:
    """How far what was read of these events at entry `as_of` still holds.

    A correction since then reaches back to its move, and a reveal of one of them to the start.
    """
    if as_of > view.size or _shown_more(view, as_of, kinds):
        return 0
    return min([as_of, *(view.order.place(move) - 1 for move in view.revisions(as_of))])


def _still_true(view: View, kinds: Collection[str]) -> _Saved:
    note = saved_note(view, _NAME)
    as_of, counts = _adapter(_Saved).validate_json(note) if note else _Saved(0, {})
    upto = unchanged_upto(view, as_of, kinds) if counts else 0
    return _Saved(upto and as_of, {seq: each for seq, each in counts.items() if seq <= upto})


def _shown_more(view: View, as_of: int, kinds: Collection[str]) -> bool:
    reveals = () if view.viewer == GM else view.entries(as_of, [Revealed.kind])
    listed = (n for e in reveals if isinstance(e.event, Revealed) for n in e.event.entries)
    events = (view.entry(seq).event for seq in listed if 0 < seq <= as_of)
    return any(event and event.kind in kinds for event in events)


def _moves(view: View, kinds: Collection[str], after: int) -> Iterator[tuple[int, list[Entry]]]:
    for move, pairs in groupby(view.standing_entries(kinds, after), itemgetter(0)):
        yield move, [entry for _, entry in pairs]


def _written(tallies: Tallies) -> str:
    return _adapter(Tallies).dump_json(tallies).decode()


_adapter = cache(TypeAdapter)
