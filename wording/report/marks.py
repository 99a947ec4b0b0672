"""What the page draws in place of some words: a link to an entry, a time in the reader's zone."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Literal

from campaign_ledger.domain.campaign.course import Reveal
from campaign_ledger.domain.campaign.disputes import Disputed, Settled
from campaign_ledger.domain.engine.corrections import Correction, MoveEntries, Revised
from campaign_ledger.domain.engine.events import Event, Spoken
from campaign_ledger.domain.engine.rolls import Freed, Reused
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.wording.times import time_text

Marks = Mapping[str, tuple[Literal["link", "time"], int | str]]
"""By the words that each replaces. They come from events, so a user's own “#3” stays text."""


def link(seq: int) -> Marks:
    return {f"#{seq}": ("link", seq)}


def marks_of(version: MoveEntries) -> Marks:
    """For the lines that tell a move, or audit it."""
    marks = dict(link(version.revised_at)) if version.revised_at else {}
    if version.inserted:
        marks |= link(version.number - 2)
    for entry in version.entries[:1]:
        marks[time_text(entry.at)] = ("time", entry.at)
    for event in version.events():
        for seq in filter(None, _referred_to(event)):
            marks |= link(seq)
        if isinstance(event, Spoken) and event.when:
            # A post's time that has no zone, or is no real time, stays as it is worded.
            with suppress(ValueError):
                if datetime.fromisoformat(event.when).tzinfo:
                    marks[time_text(event.when, seconds=True)] = ("time", event.when)
    return marks


def cut_at_marks(text: str, marks: Marks) -> list[object]:
    """Plain text and marks, in turn."""
    found = [re.escape(words) for words in marks if words in text]
    parts = re.split(f"({'|'.join(found)})(?![0-9])", text) if found else [text]
    return [dict([marks[part]]) if place % 2 else part for place, part in enumerate(parts)]


def _referred_to(event: Event) -> Iterator[int | None]:
    match event:
        case Disputed() | Settled() | Reveal():
            yield event.entry
        case Correction() | Revised():
            yield event.target
        case Freed() | Reused():
            yield event.roll
        case Reckoned():
            yield from (each.entry for each in (*event.modifiers, *(event.basis or ())))
