"""Play scripts: recording commands, one a line, and what they are expected to come to."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from campaign_ledger.application.expectations import as_text, look_up, matches
from campaign_ledger.application.inputs.words import split_words
from campaign_ledger.application.submissions import Submission
from campaign_ledger.domain.errors import BadInput, CampaignError, Refused
from campaign_ledger.domain.messages import Message, msg
from campaign_ledger.projections.characters import sheet_of
from campaign_ledger.projections.source import Progress
from campaign_ledger.wording.validation import as_campaign_error

if TYPE_CHECKING:
    from campaign_ledger.projections.recorded import Recorded
    from campaign_ledger.storage.batch import Batch

MOST_TOLD = 200
"""A longer import is only counted."""

_LINE = re.compile(r"\s*+(?:#[^\r\n]*+\s*+)*+([^\r\n]*)")
"""After any blank lines and comments, which are passed over in one step."""


LineReader = Callable[[Sequence[str], Path], Submission]
"""From a command's words, and the folder of its files. The command line lends its own parser."""


@dataclass
class Played:
    moves: int = 0
    expectations: int = 0
    first: list["Recorded"] = field(default_factory=list)
    last: "Recorded | None" = None
    warnings: list[Message] = field(default_factory=list)


@dataclass(frozen=True)
class Script:
    name: str
    text: str
    folder: Path
    read_line: LineReader

    def fingerprint(self) -> str:
        """The same for the same commands, however they were saved or commented."""
        digest = sha256()
        for _, _, words in self._lines():
            digest.update(repr(words).encode())
        return f"script:{digest.hexdigest()}"

    def play_once(self, batch: "Batch", progress: Progress | None, *, again: bool) -> Played:
        fingerprint = self.fingerprint()
        if (earlier := batch.move_with_key(fingerprint)) and not again:
            raise Refused(
                "import",
                "This script was imported before, from #{move} on. Add --again to record it "
                "once more.",
                move=earlier,
            )
        played = self.play(batch, progress)
        if played.first:
            batch.save_key(fingerprint, played.first[0].move)
        return played

    def play(self, batch: "Batch", progress: Progress | None = None) -> Played:
        player = _Player(batch, lambda words: self.read_line(words, self.folder))
        for count, (number, offset, words) in enumerate(self._lines(), 1):
            try:
                player.line(words, f"{self.name}:{number}")
            except (CampaignError, ValidationError) as error:
                raise self._placed(error, number) from None
            if progress and count % 200 == 0:
                progress(offset, len(self.text))
        if not player.played.moves and not player.played.expectations:
            raise BadInput("{file} holds no command.", file=self.name)
        return player.played

    def _lines(self) -> Iterator[tuple[int, int, list[str]]]:
        number = 1
        for line in _LINE.finditer(self.text):
            lf, cr, crlf = (self.text.count(each, *line.span()) for each in ("\n", "\r", "\r\n"))
            number += lf + cr - crlf
            try:
                if words := split_words(line[1]):
                    yield number, line.start(1), words
            except BadInput as error:
                raise self._placed(error, number) from None

    def _placed(self, error: CampaignError | ValidationError, number: int) -> CampaignError:
        placed = as_campaign_error(error)
        placed.place = ": ".join(filter(None, (f"{self.name}:{number}", placed.place)))
        return placed


class _Player:
    def __init__(self, batch: "Batch", read: Callable[[Sequence[str]], Submission]) -> None:
        self.played = Played()
        self._batch = batch
        self._read = read
        self._first_slot = batch.ledger_state.next_slot

    def line(self, words: Sequence[str], place: str) -> None:
        keyword, rest = words[0].lower(), words[1:]
        if self._batch.ahead and keyword in ("expect", "expect-result", "refused"):
            raise Refused(
                "expect",
                "The dice before this line are only called, so nothing can be expected of them "
                "until the draw. Put it in a script of its own.",
            )
        if keyword == "expect":
            self._expect(rest)
        elif keyword == "expect-result":
            self._expect_result(rest)
        elif keyword == "refused":
            self._refused(rest)
        else:
            self._record(words, place)
            return
        self.played.expectations += 1

    def _record(self, words: Sequence[str], place: str) -> None:
        request, played = self._read(words), self.played
        warnings = list(request.files.warnings)
        for recorded in request.carry_out(self._batch):
            played.moves += 1
            played.last = recorded
            warnings += recorded.warnings
            if len(played.first) < MOST_TOLD:
                played.first.append(recorded)
        played.warnings += (msg("{place}: {why}", place=place, why=each) for each in warnings)

    def _expect(self, words: Sequence[str]) -> None:
        if len(words) != 3:
            raise BadInput("Write it as: expect NAME KEY VALUE.")
        name, key, expected = words
        campaign = self._batch.campaign
        self._compare(
            f"{name} {key}", look_up(sheet_of(campaign, campaign.find(name)), key), expected
        )

    def _expect_result(self, words: Sequence[str]) -> None:
        if len(words) != 1:
            raise BadInput("Write it as: expect-result VALUE.")
        result = self.played.last.data().get("result") if self.played.last else None
        if result is None:
            raise Refused("expect", "The move before this line has no result.")
        self._compare("result", result, words[0])

    def _refused(self, words: Sequence[str]) -> None:
        try:
            request = self._read(words)
            if isinstance(request.action, list) and len(request.action) > 1:
                # The moves before the one that is refused would stay recorded.
                self._batch.rehearse(request.action)
            else:
                request.carry_out(self._batch)
        except Refused:
            return
        raise Refused("expect", "The rules allow this move, which was expected to be refused.")

    def _compare(self, what: str, found: object, expected: str) -> None:
        if matches(found, expected):
            return
        if self._batch.ledger_state.next_slot == self._first_slot:
            text = msg(
                "{what} is {found}, not {expected}.",
                what=what,
                found=as_text(found),
                expected=expected,
            )
        else:
            # The value would tell of committed dice that are not in the ledger.
            text = msg("{what} is not {expected}.", what=what, expected=expected)
        raise Refused("expect", text)
