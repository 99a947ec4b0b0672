"""Which roll a post means when it calls on Fortune after the result."""

from collections.abc import Sequence

from campaign_ledger.application.duel.posts.lexicon import number_in
from campaign_ledger.application.duel.posts.patterns import Token, has
from campaign_ledger.domain.engine.rolls import Roll
from campaign_ledger.projections.duel.late_rolls import late_moves
from campaign_ledger.projections.view import View

_STEPS = {
    "duel.shot": "SHOT промах попадание miss hit",
    "duel.wound": "рану ранение урон wound",
    "duel.order": "очередность очередности инициативу order",
}


def roll_meant(view: View, who: str, words: Sequence[Token]) -> int | None:
    """The entry of the only one that fits, among those that the rules let `who` reroll."""
    numbers = {number_in(each.word) for each in words} - {None}
    fitting = [
        move.roll
        for move, late in late_moves(view, who)
        if numbers <= {move.roll} and _fits(late.roll, who, words)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _fits(roll: Roll, who: str, words: Sequence[Token]) -> bool:
    """«Моя рана» may be one dealt or one taken, so a wound goes by its step alone."""
    steps = {rule for rule, kinds in _STEPS.items() if has(words, kinds)}
    owners = {
        *[who] * has(words, "MY OWN промах miss"),
        *[roll.against if roll.who == who else roll.who] * has(words, "HIM HER THEE RIVAL"),
        *(name for each in words for name in each.who),
    }
    return steps <= {roll.rule} and (roll.rule == "duel.wound" or owners <= {roll.who})
