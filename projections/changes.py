"""Before and after a correction: the moves, rolls and characters that it changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from campaign_ledger.domain.engine.corrections import MoveEntries, revisions_in
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.rolls import Freed, Reused, Roll, Rolled
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.characters import sheet_of
from campaign_ledger.projections.journal import entry_data


class ChangedMove(NamedTuple):
    before: MoveEntries
    after: MoveEntries

    def data(self) -> dict[str, object]:
        return {
            "move": self.before.number,
            "before": list(map(entry_data, self.before.entries)),
            "after": list(map(entry_data, self.after.entries)),
        }


class ChangedValue(NamedTuple):
    name: str
    path: tuple[str, ...]
    """Keys into the character's sheet."""
    before: object
    after: object


class Changes(NamedTuple):
    moves: Sequence[ChangedMove]
    """The corrected move, and each later one whose events differ."""
    kept: Mapping[int, Roll]
    """The rolls that those moves use without a new throw, by the entry that made each."""
    freed: Mapping[int, Roll]
    new: Mapping[int, Roll]
    values: Sequence[ChangedValue]

    def data(self) -> dict[str, object]:
        return {
            "moves": [each.data() for each in self.moves],
            "rolls": {"kept": list(self.kept), "freed": list(self.freed), "new": list(self.new)},
            "characters": [
                {"name": name, "key": ".".join(path), "before": before, "after": after}
                for name, path, before, after in self.values
            ],
        }


def changes_of(
    entries: Sequence[Entry], replaced: Sequence[MoveEntries], before: Campaign, after: Campaign
) -> Changes:
    """`entries` are a correction's, and `replaced` what stood of each move that it revises."""
    own, revisions = revisions_in(entries)
    moves = changed_moves(replaced, revisions)
    were = dict(roll for each in moves for roll in _rolls(each.before))
    are = dict(roll for each in moves for roll in _rolls(each.after))
    return Changes(
        moves,
        kept={seq: roll for seq, roll in are.items() if isinstance(roll, Reused)},
        freed={
            each.roll: were.get(each.roll) or Reused(**each.dice.model_dump(), roll=each.roll)
            for each in MoveEntries(0, own).events()
            if isinstance(each, Freed)
        },
        new={seq: roll for seq, roll in are.items() if isinstance(roll, Rolled)},
        values=list(changed_values(before, after)),
    )


def changed_moves(
    replaced: Sequence[MoveEntries], revisions: Sequence[MoveEntries]
) -> list[ChangedMove]:
    """The corrected move, and each later one in which the viewer sees a difference."""
    moves = [ChangedMove(*pair) for pair in zip(replaced, revisions, strict=True)]
    return [*moves[:1], *filter(_differs, moves[1:])]


def _differs(move: ChangedMove) -> bool:
    before, after = ([record.event for record in version.as_kept()] for version in move)
    return before != after


def _rolls(version: MoveEntries) -> Iterator[tuple[int, Roll]]:
    for entry in version.entries:
        if isinstance(entry.event, Roll):
            yield entry.event.made_at(entry.seq), entry.event


def changed_values(before: Campaign, after: Campaign) -> Iterator[ChangedValue]:
    """Of someone who comes or goes, only the status is given."""
    for who, character in {**before.roster, **after.roster}.items():
        old, new = (sheet_of(each, who) if who in each.roster else {} for each in (before, after))
        if not (old and new):
            old, new = ({"status": each.get("status")} for each in (old, new))
        for path, was, now in _differences((), old, new):
            yield ChangedValue(character.name, path, was, now)


def _differences(
    path: tuple[str, ...], old: object, new: object
) -> Iterator[tuple[tuple[str, ...], object, object]]:
    if isinstance(old, Mapping) or isinstance(new, Mapping):
        was, now = (each if isinstance(each, Mapping) else {} for each in (old, new))
        for key in {**was, **now}:
            yield from _differences((*path, str(key)), was.get(key), now.get(key))
    elif old != new:
        yield path, old, new
