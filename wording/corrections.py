"""A correction, as the GM is shown it: before and after."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from campaign_ledger.domain.engine.corrections import MoveEntries, own_entries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.reroll_events import SetAside
from campaign_ledger.domain.engine.rolls import Reused, Rolled
from campaign_ledger.projections.changes import ChangedMove, Changes
from campaign_ledger.projections.recorded import Recorded
from campaign_ledger.wording.changed_values import value_rows
from campaign_ledger.wording.games import Names
from campaign_ledger.wording.language import _, _p
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Block, Line, Table
from campaign_ledger.wording.sums import marked, roll_label, roll_text


def correction_page(recorded: Recorded) -> Iterator[Block]:
    changes = recorded.changes()

    def name(who: str) -> str:
        return (recorded.after if who in recorded.after.roster else recorded.before).name(who)

    yield from tell(MoveEntries(recorded.move, recorded.entries[:1]), name)
    yield from changed_lines(changes.moves, name)
    if rolls := list(_roll_rows(changes, name)):
        yield Line()
        yield Table((_("Roll"), "", _("Dice"), ""), rolls)
        if changes.freed:
            yield Line(_("A freed roll goes to the next move that needs such a roll."), "quiet")
    yield Line()
    if rows := value_rows(changes.values):
        head = (_("Name"), "", _("Before"), _("After"))
        yield Table(head, rows)
    else:
        yield Line(_("No character's values change."), "quiet")


def changed_lines(moves: Sequence[ChangedMove], name: Names) -> Iterator[Line]:
    """The corrected move comes first."""
    for move in moves:
        yield from _move(move, name, is_target=move is moves[0])


def _move(move: ChangedMove, name: Names, *, is_target: bool) -> Iterator[Line]:
    seq = move.before.number
    before, after = (_told(version, name) for version in move)
    gone, come = unlike(before, after)
    if not after:
        title = _("Move #{move} is void.", move=seq)
    elif move.after.inserted:
        title = _("Move #{move} is put in.", move=seq)
    elif not before:
        title = _("Move #{move} stands again.", move=seq)
    elif gone or come:
        title = _("Move #{move} changes.", move=seq)
    elif is_target and not all(entry.event for version in move for entry in version.entries):
        title = _("Whatever changes in move #{move} is sealed.", move=seq)
    elif is_target:
        title = _("Move #{move} reads as it did.", move=seq)
    else:
        return
    yield Line()
    yield Line(title, "strong")
    if before and after and before[0].text == after[0].text:
        yield before[0]._replace(tone="quiet", entry=None, indent=1)
    for label, lines in ((_("Before:"), gone), (_("After:"), come)):
        if lines:
            yield Line(label, "quiet", indent=1)
            yield from (line._replace(indent=2) for line in lines)


def _told(version: MoveEntries, name: Names) -> list[Line]:
    if not version.entries:
        return []
    entries = list(map(_as_rolled, own_entries(version.entries)))
    first, *rest = tell(MoveEntries(version.number, entries), name)
    return [first._replace(entry=None) if first.entry == version.number else first, *rest]


def _as_rolled(entry: Entry) -> Entry:
    """A roll that is kept must read as it did, or every one would show as a change."""
    if not isinstance(entry.event, Reused):
        return entry
    rolled = Rolled(**entry.event.model_dump(exclude={"roll"}))
    return replace(entry, seq=entry.event.roll, event=rolled)


def unlike(before: Sequence[Line], after: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The lines that only the first has, and only the second, with “…” where others lie between."""
    old, new = ([line.text for line in lines] for lines in (before, after))
    gone: list[Line] = []
    come: list[Line] = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            for lines, part in ((gone, before[i:i_end]), (come, after[j:j_end])):
                lines += [Line("…", "quiet", indent=1), *part] if lines and part else part
    return gone, come


def _roll_rows(changes: Changes, name: Names) -> Iterator[tuple[str, str, str, str]]:
    events = (entry.event for move in changes.moves for entry in move.after.entries)
    set_aside = {each.roll for each in events if isinstance(each, SetAside)}
    for rolls, fate in (
        (changes.kept, _p("roll", "kept")),
        (changes.freed, _p("roll", "freed")),
        (changes.new, _p("roll", "new")),
    ):
        for seq, roll in rolls.items():
            replaces = roll.replaces if isinstance(roll, Rolled) and rolls is changes.new else None
            told = _("in place of #{entry}", entry=replaces) if replaces else fate
            told = _("set aside") if seq in set_aside else told
            dice = marked(roll_text(roll), roll.entered)
            yield f"#{seq}", roll_label(roll, name), dice, told
