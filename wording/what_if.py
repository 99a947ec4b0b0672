"""The page of `what-if`."""

from collections.abc import Iterable, Iterator, Sequence

from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Event
from campaign_ledger.projections.changes import ChangedValue
from campaign_ledger.projections.what_if import Difference, Parting, WhatIf
from campaign_ledger.wording.changed_values import value_rows
from campaign_ledger.wording.corrections import unlike
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _n, _p, say
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table, heading
from campaign_ledger.wording.sums import marked, purpose_text

_MOST_TOLD = 10


def what_if_page(
    found: WhatIf, standings: Iterable[Block], values: Sequence[ChangedValue]
) -> Iterator[Block]:
    name = found.played.name
    rulings = [f"{ruling} = {value}" for ruling, value in found.rulings.items()]
    yield heading(_("What if, from the start: {rulings}", rulings=rulings))
    yield Line(_("The same moves and the same dice. Nothing is recorded."), "quiet")
    for move in found.overridden:
        yield Line(_("This ruling of the GM's is set aside."), "quiet", move)
    told = [lines for each in found.differences if (lines := list(_difference(each, name)))]
    for lines in told[:_MOST_TOLD]:
        yield from lines
    if more := len(told[_MOST_TOLD:]):
        yield Line()
        yield Line(_n("{n} more move goes otherwise.", "{n} more moves go otherwise.", more))
    if found.parting:
        yield from _parting(found.parting, name)
    elif not told:
        yield Line(_("Every move comes out as it did."), "good")
    if table := list(standings):
        yield from (Line(), *table)
    if rows := value_rows(values):
        yield Line()
        yield Table((_("Name"), "", *side_by_side()), rows)


def side_by_side() -> tuple[str, str]:
    return _p("what-if", "As played"), _p("what-if", "Instead")


def parting_text(parting: Parting, name: Names) -> str:
    if parting.missing_roll:
        roll = purpose_text(parting.missing_roll, name)
        return _("It would need a roll that was never made: {roll}.", roll=roll)
    assert parting.refusal
    return _("It would be refused: {why}", why=say(parting.refusal))


def _parting(parting: Parting, name: Names) -> Iterator[Line]:
    move = parting.version.number
    yield Line()
    yield Line(_("The histories part at move #{move}.", move=move), "bad")
    yield tell(parting.version, name)[0]
    yield Line(parting_text(parting, name), indent=1)
    yield Line(_("What would follow is unknown, so both are shown just before that move."))


def _difference(difference: Difference, name: Names) -> Iterator[Line]:
    sides = unlike(_told(difference.played, name), _told(difference.instead, name))
    if not any(sides):
        return
    yield Line()
    title = _("Move #{move} goes otherwise.", move=difference.move)
    yield Line(marked(title, difference.entered), "strong")
    for label, lines in zip(side_by_side(), sides, strict=True):
        if lines:
            yield Line(f"{label}:", "quiet", indent=1)
            yield from (line._replace(entry=None, indent=2) for line in lines)


def _told(events: Sequence[Event], name: Names) -> list[Line]:
    entries = [Entry(0, 0, "", b"", event) for event in events]
    return tell(MoveEntries(0, entries), name) if entries else []
