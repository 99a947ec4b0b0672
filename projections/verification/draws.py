"""Part of check 2: every roll that the beacon should have decided belongs to its draw."""

from dataclasses import dataclass, field

from campaign_ledger.domain.beacon.draws import Draw, Draws
from campaign_ledger.domain.beacon.moves import BeaconOff, BeaconOn, Call, Declined
from campaign_ledger.domain.engine.chain import QUICKNET
from campaign_ledger.domain.engine.corrections import MoveEntries
from campaign_ledger.domain.engine.entries import Entry
from campaign_ledger.domain.engine.ledger_state import Beacon


@dataclass
class BeaconFindings:
    state: Beacon = field(default_factory=Beacon)
    """After the last move."""
    draws: int = 0
    drawn_rolls: int = 0
    other_chains: list[str] = field(default_factory=list)
    bypassed_rolls: int = 0
    switch_offs: int = 0
    unchecked_refusals: int = 0
    mistimed_calls: list[int] = field(default_factory=list)
    """By the GM's own clock, they come after their round, or before the move ahead of them."""


class DrawCheck:
    def __init__(self) -> None:
        self.findings = BeaconFindings()
        self._draws = Draws(Beacon())

    def move(self, written: MoveEntries, before: Entry | None) -> Draw | None:
        draw, found = self._draws.move(written), self.findings
        found.state, at = self._draws.beacon, written.entries[0].at
        match written.move:
            case BeaconOn() if (chain := found.state.chain) != QUICKNET:
                found.other_chains = list(dict.fromkeys([*found.other_chains, chain.hash]))
            case BeaconOff():
                found.switch_offs += 1
            case Declined(after_dice=True):
                found.unchecked_refusals += 1
            case Call(due=due) if at >= due or (before and at < before.at):
                found.mistimed_calls.append(written.number)
        found.draws += bool(draw and draw.drawn == draw.turn)
        return draw

    def count_roll(self, draw: Draw, table: int) -> None:
        """`table` is the entry that committed to its slot."""
        if draw.signature and table < draw.start:
            self.findings.drawn_rolls += 1
        else:
            self.findings.bypassed_rolls += 1
