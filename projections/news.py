"""What has happened since an entry, for those who have read everything up to it."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from campaign_ledger.domain.campaign.course import Reveal, Rule
from campaign_ledger.domain.engine.corrections import MoveEntries, Revised
from campaign_ledger.domain.engine.entries import require_entry
from campaign_ledger.domain.engine.events import Revealed
from campaign_ledger.projections.view import View

if TYPE_CHECKING:
    from campaign_ledger.projections.auditing.voided import VoidedRoll

PAUSE = timedelta(hours=6)
"""A break this long between two moves ends a sitting."""

_PAGE = 500


class Item(NamedTuple):
    version: MoveEntries
    unsealed: MoveEntries | None = None
    """For an older move that comes again because more of it is public: the move that did that."""
    revised: bool = False
    """An older move, which comes again because a correction has changed it."""
    voided: Sequence["VoidedRoll"] = ()
    """To be named after it. Each comes once in the news."""


def news(view: View, since: int) -> Iterator[Item]:
    """Each move with an entry after `since`, as it now stands.

    An older move comes again after the correction that revised it, or after the `reveal` that
    opened it. One that a game's move opened comes before that move, which it explains.
    """
    if since:
        require_entry(since, view.size)
    if since == view.size:
        return iter(())
    if not next(view.entries(0, [Revised.kind]), None):
        return _items(view, since)
    # Only a campaign with corrections needs an audit's index, which is slow to import.
    from campaign_ledger.projections.auditing.voided import voided_among

    # The moves are read twice, so that a long campaign's are never all held at once.
    named = voided_among(view, (each.version for each in _items(view, since)))
    return (
        each._replace(voided=named.pop(each.version.number, ())) for each in _items(view, since)
    )


def _items(view: View, since: int) -> Iterator[Item]:
    told = view.entry(since + 1).move - 1
    revised: dict[int, list[int]] = {}
    for number, marker in sorted(view.revisions(told).items()):
        if view.order.place(number) <= told:
            revised.setdefault(marker.move, []).append(number)
    unsealed: dict[int, list[MoveEntries]] = {}
    for revealing, version in _unsealed(view, told):
        unsealed.setdefault(revealing, []).append(version)
    for version in view.standing(told):
        opened = [Item(each, unsealed=version) for each in unsealed.get(version.number, ())]
        by_gm = isinstance(version.move, Reveal | Rule)
        yield from [Item(version), *opened] if by_gm else [*opened, Item(version)]
        revisions = map(view.version, revised.get(version.number, ()))
        yield from (Item(each, revised=True) for each in revisions if each.entries)


def last_sitting(view: View) -> int:
    """The last entry before the latest pause; 0 if there has been none."""
    later = None
    for end in range(view.size, 0, -_PAGE):
        page = list(view.source.entries(max(end - _PAGE, 0), end, view.sight))
        for entry in reversed(page):
            time = datetime.fromisoformat(entry.at)
            if later and later - time >= PAUSE:
                return entry.seq
            later = time
    return 0


def confidants(view: View, since: int) -> list[str]:
    """The characters who have been told a secret since an entry. It takes the GM's view."""
    found = {
        who
        for item in news(view, since)
        for entry in (*item.version.entries, *(each.throw.entry for each in item.voided))
        if entry.opening and not entry.opening.public_at(view.size)
        for who in entry.opening.seen_by
    }
    return [who for who in view.campaign.roster if who in found]


def _unsealed(view: View, told: int) -> Iterator[tuple[int, MoveEntries]]:
    """The standing moves up to `told` that were opened later, each with the move that did it."""
    covered: set[int] = set()
    for reveal in list(view.entries(told, [Revealed.kind])):
        assert isinstance(reveal.event, Revealed)
        for seq in reveal.event.entries:
            if seq > told or seq in covered:
                continue
            opening = view.entry(seq).opening
            if opening is None or opening.public_at(told):
                continue
            version = view.version_at(seq)
            covered.update(entry.seq for entry in version.entries)
            if version.revised_at == view.version(version.number).revised_at:
                yield reveal.move, version
