"""Dice for the rolls that nobody has made yet."""

from copy import copy

from campaign_ledger.domain.engine.dice_supply import Throw, Thrower, WantedRoll


class NewRollsOnly(Thrower):
    """It replaces no roll that was made. It notes what it throws, and so do its copies."""

    def __init__(self, dice: Thrower, thrown: list[WantedRoll] | None = None) -> None:
        self._dice = dice
        self.thrown = [] if thrown is None else thrown

    def __copy__(self) -> "NewRollsOnly":
        return NewRollsOnly(copy(self._dice), self.thrown)

    def throw(self, wanted: WantedRoll) -> Throw:
        self.thrown.append(wanted)
        return self._dice.throw(wanted)

    def close(self) -> None:
        self._dice.close()
