"""Dice as people write them: `2d6+3`, `4d6kh3`, `5д10>=8`, `(2T6+1)*10`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from campaign_ledger.domain.dice.expressions import (
    Chain,
    Node,
    Number,
    Reach,
    leaves,
    spelling,
    value_of,
)
from campaign_ledger.domain.dice.faces import MINUSES
from campaign_ledger.domain.dice.operations import read_operations
from campaign_ledger.domain.dice.scanner import Scanner, whole_number
from campaign_ledger.domain.engine.dice_terms import D66, MOST_ADDED, MOST_OPEN_TERMS, Term
from campaign_ledger.domain.engine.fields import MOST_DICE, MOST_SIDES
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

LARGEST_BONUS = 1_000_000
LARGEST_TOTAL = 2**53 - 1
_LONGEST = 10_000
_DEEPEST = 20
_MOST_IN_A_MOVE = 10_000

_SIGN = re.compile(rf"\s*([{MINUSES}+])")
_TIMES = re.compile(r"\s*([*×·∙/÷])")
_DIE = r"[dtwдкkт]([0-9]+|%|[fф])"
_DICE = re.compile(rf"\s*([0-9]*){_DIE}", re.IGNORECASE)
_COUNTED_DICE = re.compile(rf"\s*(){_DIE}", re.IGNORECASE)
_NUMBER = re.compile(r"\s*([0-9]+)")
_COUNTER = re.compile(r"\s*@(?:\{([^{}]{1,200})\}|(\w[\w-]{0,199}))")
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")
_LABEL = re.compile(r"\s*\[([^\[\]]*)\]")
_COMMENT = re.compile(r"\s*#(.*)", re.DOTALL)
_COMPARISON = re.compile(r"\s*(?=[<>=≤≥])")

Counters = Callable[[str], Number | None]
"""The value of `@name`; None if there is no such counter."""


class Expression(NamedTuple):
    tree: Node
    comment: str | None = None
    reach: int = 0
    """No total is larger in size."""
    pools: frozenset[str] = frozenset()
    """The counters that give a number of dice."""

    @property
    def text(self) -> str:
        """The clean spelling."""
        return spelling(self.tree)

    @property
    def terms(self) -> list[Term]:
        return [each for each in leaves(self.tree) if isinstance(each, Term)]


def read_expression(
    typed: str,
    counters: Counters | None = None,
    *,
    needs_dice: bool = True,
    tens_and_units: bool = True,
    for_anyone: bool = False,
) -> Expression:
    """Nothing is ever dropped: what cannot be read is refused, and pointed at.

    Without `tens_and_units`, `d66` has 66 sides. With `for_anyone`, counters' values mean nothing
    yet, so only the form is checked, and the result is not for rolling.
    """
    source = typed.strip()
    if len(source) > _LONGEST:
        raise BadInput("A roll can be at most {limit} characters long.", limit=_LONGEST)
    reader = _Reader(source, counters, tens_and_units, for_anyone)
    tree, reach = reader.whole()
    if needs_dice and not reader.dice:
        raise reader.unreadable(msg("There is no die in it. Write it like 2d6+3."), 0)
    comment = ", ".join(filter(None, reader.comments)) or None
    return Expression(tree, comment, reach.size, frozenset(reader.pools))


def require_repeatable(expression: Expression, times: int) -> None:
    """Rerolls and explosions count as many dice as they can be expected to add."""
    dice = 0.0
    for term in expression.terms:
        adding = len(term.explode.among(term.sides)) if term.explode else 0
        rerolled = sum(map(len, term.rerolled()))
        again = (adding, min(rerolled, term.sides // 2 if term.once else term.sides))
        added = term.number * sum(faces / (term.sides - faces) for faces in again)
        dice += term.number + min(added, MOST_ADDED)
    if times > 1 and (times * dice > _MOST_IN_A_MOVE or times * expression.reach > LARGEST_TOTAL):
        raise BadInput("This roll is too large to be made {times} times in one move.", times=times)


class _Reader(Scanner):
    def __init__(
        self, source: str, counters: Counters | None, tens_and_units: bool, for_anyone: bool
    ) -> None:
        super().__init__(source)
        self._counters = counters
        self._tens_and_units = tens_and_units
        self._for_anyone = for_anyone
        self._depth = self._open_terms = self._unknowns = self.dice = 0
        self.comments: list[str] = []
        self.pools: set[str] = set()

    def whole(self) -> tuple[Node, Reach]:
        found = self._sum()
        if comment := self.take(_COMMENT):
            self.comments.append(comment[1].strip())
        if self.take(_COMPARISON):
            raise self.unreadable(msg("A comparison goes straight after dice, as in 5d10>=8."))
        if self.position < len(self.source):
            raise self.unreadable(msg("A + or − should come here, or a # before a comment."))
        return found

    def _sum(self) -> tuple[Node, Reach]:
        steps: list[tuple[str, Node]] = []
        reach, unknowns = Reach.of(Number(0)), self._unknowns
        while not steps or _SIGN.match(self.source, self.position):
            start, sign = self.position, "+"
            if steps:
                sign = self._sign() or "+"
            part, its_reach = self._product()
            reach = self._joined(reach, sign, its_reach, start, unknowns)
            if isinstance(part, Chain) and part.is_sum and len(part.steps) == 1:
                sign, part = "+" if sign == "-" else "-", part.steps[0][1]
            steps.append((sign, part))
        return steps[0][1] if [sign for sign, _ in steps] == ["+"] else Chain(tuple(steps)), reach

    def _sign(self) -> str | None:
        mark = self.take(_SIGN)
        return mark and ("+" if mark[1] == "+" else "-")

    def _product(self) -> tuple[Node, Reach]:
        unknowns = self._unknowns
        first, reach = self._signed()
        steps = [("*", first)]
        while mark := self.take(_TIMES):
            start, sign = self.position, "/" if mark[1] in "/÷" else "*"
            part, its_reach = self._signed()
            reach = self._joined(reach, sign, its_reach, start, unknowns)
            steps.append((sign, part))
        return Chain(tuple(steps)) if steps[1:] else first, reach

    def _joined(self, reach: Reach, sign: str, other: Reach, start: int, unknowns: int) -> Reach:
        if self._unknowns > unknowns:
            return reach
        if sign == "/" and other.can_be_zero:
            raise self.unreadable(msg("This can be 0, and nothing can be divided by 0."), start)
        reach = reach.joined(sign, other)
        if reach.size > LARGEST_TOTAL:
            raise self.unreadable(msg("The total could grow too large to be kept."), start)
        return reach

    def _signed(self) -> tuple[Node, Reach]:
        sign = self._sign()
        node, reach = self._operand()
        while label := self.take(_LABEL):
            self.comments.append(label[1].strip())
        if sign != "-":
            return node, reach
        reach = Reach.of(Number(0)).joined("-", reach)
        if isinstance(node, Chain) and node.is_sum and len(node.steps) == 1:
            return node.steps[0][1], reach
        return Chain((("-", node),)), reach

    def _operand(self) -> tuple[Node, Reach]:
        start, before, unknowns = self.position, self.dice, self._unknowns
        if dice := self.take(_DICE):
            return self._term(dice, whole_number(dice[1] or "1"), start)
        if digits := self.take(_NUMBER):
            if (number := whole_number(digits[1])) > LARGEST_BONUS:
                why = msg("A number can be at most {limit}.", limit=LARGEST_BONUS)
                raise self.unreadable(why, start)
            return Number(number), Reach.of(Number(number))
        node, reach = self._bracketed() if self.take(_OPEN) else self._counter()
        if dice := self.take(_COUNTED_DICE):
            if self.dice > before:
                raise self.unreadable(msg("The number of dice cannot itself be rolled."), start)
            self.pools |= {e.counter for e in leaves(node) if isinstance(e, Number) and e.counter}
            count = None if self._unknowns > unknowns else value_of(node, iter(()))
            return self._term(dice, count, start, counted=True)
        return node, reach

    def _bracketed(self) -> tuple[Node, Reach]:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self.unreadable(msg("Brackets can be at most {limit} deep.", limit=_DEEPEST))
        found = self._sum()
        if not self.take(_CLOSE):
            raise self.unreadable(msg("A closing bracket should come here."))
        self._depth -= 1
        return found

    def _counter(self) -> tuple[Node, Reach]:
        start, found = self.position, self.take(_COUNTER)
        if found is None:
            raise self.unreadable(msg("Dice or a number should come here, as in 2d6+3."))
        name = found[1] or found[2]
        while name and self._counters:
            if number := self._counters(name):
                self._unknowns += self._for_anyone
                if found[2]:
                    self.position = found.start(2) + len(name)
                return number, Reach.of(number)
            # A hyphen is part of the name only where a counter has that name.
            name = name.rpartition("-")[0] if found[2] else ""
        raise self.unreadable(msg("There is no such counter."), start)

    def _term(
        self, dice: re.Match[str], count: int | None, start: int, *, counted: bool = False
    ) -> tuple[Node, Reach]:
        """`count` is None where it depends on who rolls."""
        size = dice[2]
        if size == "66" and self._tens_and_units and not (dice[1] or counted):
            term = D66
        elif size.isalpha():
            term = Term(1 if count is None else count, 3, fudge=True)
        else:
            term = Term(1 if count is None else count, 100 if size == "%" else whole_number(size))
        if not 1 <= term.sides <= MOST_SIDES:
            why = msg("A die has from 1 to {limit} sides.", limit=MOST_SIDES)
            raise self.unreadable(why, dice.start(2))
        if not 1 <= term.number <= MOST_DICE - self.dice:
            raise self.unreadable(msg("A roll has from 1 to {limit} dice.", limit=MOST_DICE), start)
        self.dice += term.number
        term = read_operations(self, term, count)
        self._open_terms += term.open
        if self._open_terms > MOST_OPEN_TERMS:
            why = msg("At most {limit} terms can reroll or explode.", limit=MOST_OPEN_TERMS)
            raise self.unreadable(why, start)
        return term, Reach.of(term)
