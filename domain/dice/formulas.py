"""A typed roll in its campaign, whose games may have macros, and counters for `@name`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from campaign_ledger.domain.dice.expressions import Number
from campaign_ledger.domain.dice.notation import Expression, read_expression
from campaign_ledger.domain.dice.rolling import roll_expression
from campaign_ledger.domain.engine.decision import Decision
from campaign_ledger.domain.engine.events import Audience
from campaign_ledger.domain.engine.game import Reading, games_for_everyone
from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.rolls import Purpose
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import BadInput

_AFTER_A_NAME = re.compile(r"[-−–—+#\[]|$")
_LONGEST_NAME = 250


class Formula(NamedTuple):
    expression: Expression
    macro: str | None
    readings: Mapping[str, Reading]

    @property
    def seen_by(self) -> Audience | None:
        """Who may know the sum."""
        return narrowest(*(each.seen_by for each in self.readings.values()))

    def roll(
        self,
        decision: Decision,
        purpose: Purpose,
        seen_by: Audience | None = None,
        *,
        sum_seen_by: Audience | None = None,
        by_term: bool = True,
    ) -> int:
        """A sum that holds a secret is sealed. So are its dice, if their number is one."""
        pools = (self.readings[name].seen_by for name in self.expression.pools)
        return roll_expression(
            decision,
            purpose,
            self.expression,
            dice_seen_by=narrowest(seen_by, *pools),
            sum_seen_by=narrowest(seen_by, sum_seen_by, self.seen_by),
            origins={name: each.move for name, each in self.readings.items()},
            by_term=by_term,
        )


def narrowest(*audiences: Audience | None) -> Audience | None:
    sealed = [each for each in audiences if each is not None]
    return tuple(who for who in sealed[0] if all(who in e for e in sealed)) if sealed else None


def macros_of(campaign: Campaign) -> dict[str, str]:
    return dict(macro for game in games_for_everyone(campaign) for macro in game.macros(campaign))


def read_formula(
    campaign: Campaign, who: str | None, typed: str, *, needs_dice: bool = True
) -> Formula:
    """`@name` is a counter of `who`. A macro's name may be followed by more: `stealth+2`."""
    macros, readings = macros_of(campaign), dict[str, Reading]()
    macro, text = _expanded(macros, typed.strip())

    def counter(name: str) -> Number | None:
        if who is None:
            raise BadInput(
                "@{name} is a character's counter. Say whose roll it is: {field[dice.roll.by]}.",
                name=name,
            )
        for game in games_for_everyone(campaign):
            if reading := game.counter(campaign, who, name):
                readings[reading.name] = reading
                return Number(reading.value, reading.name)
        return None

    try:
        return Formula(read_expression(text, counter, needs_dice=needs_dice), macro, readings)
    except BadInput:
        if macros and not macro and re.match(r"[^\W\d_]{3}", text):
            raise BadInput(
                "“{typed}” is neither dice nor a macro. The macros are: {choices}.",
                typed=text[:40],
                choices=list(macros),
            ) from None
        raise


def _expanded(macros: Mapping[str, str], typed: str) -> tuple[str | None, str]:
    named = {name_key(name): name for name in macros}
    ends = [each.start() for each in _AFTER_A_NAME.finditer(typed, 0, _LONGEST_NAME)]
    for end in reversed(ends if macros else []):
        if name := named.get(name_key(typed[:end])):
            dice, mark, comment = macros[name].partition("#")
            return name, f"{dice}{typed[end:]} {mark}{comment}"
    return None, typed
