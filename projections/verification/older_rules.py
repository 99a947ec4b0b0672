"""Moves that name an older revision of their rules than an earlier move did.

An older program can make one in good faith, so it is no failure. But so can a GM who picks the
rules that suit them.
"""

from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.domain.engine.registry import game_of


class RulesRevisions:
    """For each game, and each type of move that belongs to none."""

    def __init__(self) -> None:
        self._first: dict[str, int] = {}
        self._newest: dict[str, int] = {}

    def goes_back(self, move: Move) -> bool:
        """Give it each new move, in the order written."""
        if not move.rules:
            return False
        rules = game_of(move.kind) or move.kind
        self._first.setdefault(rules, move.rules)
        self._newest[rules] = max(self._newest.get(rules, 0), move.rules)
        return move.rules < self._newest[rules]

    def go_on_with(self, later: "RulesRevisions") -> bool:
        """False if more of the later moves go back than they could tell by themselves."""
        if any(first < self._newest.get(rules, 0) for rules, first in later._first.items()):
            return False
        self._newest |= later._newest
        return True
