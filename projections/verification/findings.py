"""What a check can find."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from campaign_ledger.domain.messages import Message

if TYPE_CHECKING:
    from campaign_ledger.projections.verification.draws import BeaconFindings

Check = Literal["history", "dice", "rules", "projections"]
Verdict = Literal["verified", "partial", "failed"]
Span = tuple[int, int]


class Problem(NamedTuple):
    check: Check
    seq: int | None
    """The bad entry, where the check can tell which it is."""
    message: Message
    between: Span | None = None
    """Otherwise the first and last that it can be, where that is known."""


class Failure(Exception):
    """Ends one check. The others go on."""

    def __init__(
        self, seq: int | None, text: Message | str, between: Span | None = None, /, **values: object
    ) -> None:
        """A text is a template, as `msg` takes it, and may name `{seq}`."""
        narrowed = between is not None and between[0] == between[1]
        self.seq = between[0] if between and narrowed else seq
        self.message = Message(text, {"seq": seq} | values) if isinstance(text, str) else text
        self.between = None if narrowed else between


@dataclass
class OnGmsWord:
    """What no check can prove."""

    after_checkpoint: int = 0
    entered_rolls: int = 0
    unsalted_rolls: int = 0
    sealed_rolls: int = 0
    adjustments: int = 0
    undos: int = 0
    amendments: int = 0
    insertions: int = 0


@dataclass
class Findings:
    entries: int
    """How many are checked: all, or those up to the end of some move."""
    problems: list[Problem] = field(default_factory=list)
    waiting: list[int] = field(default_factory=list)
    """Moves that cannot be fully decided again without a secret."""
    adjusted: set[int] = field(default_factory=set)
    """The moves that stand and are the GM's word."""
    older_rules: list[int] = field(default_factory=list)
    """The moves that name an older revision of their rules than an earlier move did."""
    unfinished: set[Check] = field(default_factory=set)
    """Checks that were cut short by another's failure."""
    moves: int = 0
    proved_rolls: int = 0
    checkpoints: int = 0
    snapshots: int = 0
    on_gms_word: OnGmsWord = field(default_factory=OnGmsWord)
    beacon: "BeaconFindings | None" = None
    """None if the beacon was never on."""

    def add(self, later: "Findings", revised: Iterable[int]) -> None:
        """The counts of the next stretch of entries, which has revised these moves."""
        self.moves += later.moves
        self.proved_rolls += later.proved_rolls
        self.snapshots += later.snapshots
        self.adjusted = self.adjusted.difference(revised) | later.adjusted
        self.older_rules += later.older_rules
        word = self.on_gms_word
        for name in vars(word).keys() - {"after_checkpoint"}:
            setattr(word, name, getattr(word, name) + getattr(later.on_gms_word, name))
        word.adjustments = len(self.adjusted)

    @property
    def verdict(self) -> Verdict:
        if self.problems:
            return "failed"
        return "partial" if self.waiting else "verified"

    @property
    def first_bad(self) -> int | None:
        return min((each.seq for each in self.problems if each.seq is not None), default=None)
