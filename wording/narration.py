"""A move told in order, from whatever the viewer may see of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from campaign_ledger.domain.engine.corrections import MoveEntries, Revised
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.events import Changed, Event, Spoken
from campaign_ledger.domain.engine.rolls import Purpose, Reused, Roll
from campaign_ledger.domain.engine.sums import Reckoned
from campaign_ledger.wording.capitals import capitalised, has_title
from campaign_ledger.wording.games import Names, Told, Verdict, word, wording_for
from campaign_ledger.wording.language import _
from campaign_ledger.wording.page import Line, Tone, number, signed
from campaign_ledger.wording.sums import marked, purpose_text, roll_label, roll_text, sum_text
from campaign_ledger.wording.terms_of_dice import remarks
from campaign_ledger.wording.times import time_text


def tell(version: MoveEntries, name: Names) -> list[Line]:
    """The first line bears the move's number, and each roll's line the roll's."""
    lines = _Telling(name, {}).of(version.entries)
    if not version.entries:
        lines = [Line(_("This move was undone."), "quiet", indent=1)]
    elif not lines:
        lines = [Line(_("A sealed move."), "quiet", indent=1)]
    if version.revised_at and version.entries:
        text = _("As revised at #{entry}.", entry=version.revised_at)
        if version.inserted:
            text = _("Recorded later, at #{entry}.", entry=version.revised_at - 1)
        lines.append(Line(text, "quiet", indent=1))
    if lines[0].entry is None:
        lines[0] = lines[0]._replace(entry=version.number)
    return lines


def tell_entry(entry: Entry, name: Names) -> str:
    """One entry on its own, in a few words; empty where its type says it all."""
    return next(tell_each([entry], name))[1]


def tell_each(
    entries: Iterable[Entry], name: Names, entry_at: Callable[[int], Entry] | None = None
) -> Iterator[tuple[Entry, str]]:
    """Each on its own, but a sum is marked like the roll that it follows.

    `entry_at` finds that roll where `entries` leave it out.
    """
    rolls: dict[str | None, Roll] = {}
    last = 0
    for entry in entries:
        if entry_at and isinstance(entry.event, Reckoned) and last != entry.seq - 1:
            roll = entry_at(entry.seq - 1).event
            if isinstance(roll, Roll):
                rolls[roll.who] = roll
        last = entry.seq
        yield entry, " ".join(line.text for line in _Telling(name, rolls).of([entry]))


def reason_text(kind: str, reason: str, note: str | None) -> str:
    """Why a `Changed` event of some type happened."""
    text = word(f"{kind.partition('.')[0]}.{reason}")
    return f"{text}: {note}" if note else text


def change_line(event: Changed, name: Names) -> Line:
    value = word(f"{event.kind.partition('.')[0]}.{event.value}")
    why = reason_text(event.kind, event.reason, event.note)
    amounts = f"{signed(event.change)} → {number(event.total)}"
    return Line(f"{name(event.who)}: {value} {amounts} ({why})", indent=1)


def quotation(event: Spoken) -> str | None:
    """The player's own words, with their post and its time."""
    when = event.when and time_text(event.when, seconds=True)
    parts = [_("“{words}”", words=event.said) if event.said else None, event.source, when]
    return " · ".join(part for part in parts if part) or None


class _Telling:
    def __init__(self, name: Names, latest: dict[str | None, Roll]) -> None:
        self._latest = latest
        """Each character's latest roll."""
        self._names = name
        self._titled: tuple[str, ...] = ()
        """The names told so far that need a capital where they open a line."""
        self._entered: set[int] = set()
        """The places of the lines to mark, once their sums and verdicts are in."""
        self._lines: list[Line] = []
        self._roll: Roll | None = None
        """The roll on the last line, while its sum or verdict may still follow."""
        self._open = False
        self._quotes: dict[str, bool] = {}

    def of(self, entries: Sequence[Entry]) -> list[Line]:
        for entry, following in zip_longest(entries, entries[1:]):
            if entry.event and entry.event.stands_in and following and following.event:
                continue
            if entry.event is not None:
                self._event(entry.event, entry.seq, entry.secret)
            elif entry.slot is not None:
                self._add(Line(_("A hidden roll."), "quiet", entry.seq), secret=False)
        for place in self._entered:
            line = self._lines[place]
            self._lines[place] = line._replace(text=marked(line.text, entered=True))
        markers = (entry.event for entry in entries if isinstance(entry.event, Revised))
        if revised := [f"#{each.target}" for each in markers if each.entries and not each.before]:
            self._add(Line(_("Decided again: {moves}.", moves=revised), "quiet"), secret=False)
        for text, secret in self._quotes.items():
            self._add(Line(text, "quiet"), secret)
        return self._lines

    def _name(self, who: str) -> str:
        if has_title(name := self._names(who)):
            self._titled += (name,)
        return name

    def _event(self, event: Event, seq: int, secret: bool) -> None:
        if isinstance(event, Spoken) and (quote := quotation(event)):
            self._quotes[quote] = secret and self._quotes.get(quote, True)
        if isinstance(event, Roll):
            text = self._roll_line(event, roll_text(event))
            for remark in remarks(event):
                self._quotes[remark] = secret and self._quotes.get(remark, True)
            self._add(Line(text, entry=seq), secret)
            self._roll, self._open, self._latest[event.who] = event, True, event
            self._mark(event)
        elif isinstance(event, Reckoned):
            self._sum(event, secret)
        else:
            self._told(self._narrated(event), secret)

    def _roll_line(self, roll: Roll, dice: str) -> str:
        label = roll_label(roll, self._name)
        if isinstance(roll, Reused):
            label = _("{roll}, as rolled at #{entry}", roll=label, entry=roll.roll)
        return f"{label}: {dice}"

    def _sum(self, reckoned: Reckoned, secret: bool) -> None:
        roll = self._roll
        if roll and (roll.sides, roll.faces) == (reckoned.sides, reckoned.faces):
            self._reword(self._roll_line(roll, sum_text(reckoned)), "plain", secret)
        else:
            label = purpose_text(Purpose(reckoned.rule, reckoned.who), self._name)
            self._add(Line(f"{label}: {sum_text(reckoned)}"), secret)
            last = self._latest.get(reckoned.who)
            if last and (last.sides, last.faces) == (reckoned.sides, reckoned.faces):
                self._mark(last)
        self._roll, self._open = None, True

    def _mark(self, roll: Roll) -> None:
        if roll.entered:
            self._entered.add(len(self._lines) - 1)

    def _narrated(self, event: Event) -> Told:
        if narrator := wording_for(event.kind).narrators.get(type(event)):
            return narrator(event, self._name)
        return change_line(event, self._name) if isinstance(event, Changed) else None

    def _told(self, told: Told, secret: bool) -> None:
        if isinstance(told, Verdict):
            if self._open:
                self._reword(f"{self._lines[-1].text}: {told.short}", told.tone, secret)
                self._roll, self._open = None, False
            else:
                self._add(Line(told.alone, told.tone), secret)
        elif isinstance(told, str):
            self._add(Line(told), secret)
        elif isinstance(told, Line):
            self._add(told, secret)
        else:
            for line in told or ():
                self._add(line, secret)

    def _reword(self, text: str, tone: Tone, secret: bool) -> None:
        """A roll's line takes in what follows, and is secret if any part of it is."""
        last = self._lines[-1]
        self._lines[-1] = last._replace(text=text, tone=tone, secret=last.secret or secret)

    def _add(self, line: Line, secret: bool) -> None:
        indent = line.indent + 1 if self._lines else 1
        text = capitalised(line.text) if line.text.startswith(self._titled) else line.text
        self._lines.append(Line(text, line.tone, line.entry, indent, secret))
        self._roll, self._open = None, False
