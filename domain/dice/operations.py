"""What is written after dice: `r1`, `!`, `kh3`, `>=8`, `f1`, in any order."""

import re

from campaign_ledger.domain.dice.scanner import Scanner, whole_number
from campaign_ledger.domain.engine.dice_terms import FaceTest, Term
from campaign_ledger.domain.engine.fields import MOST_DICE, MOST_SIDES
from campaign_ledger.domain.messages import Message, msg

_MOST_REROLL_TESTS = 10

# After a space, `d6` is far more likely a die that lacks its plus than six dice to drop.
_OPERATION = re.compile(
    r"\s*(?:(?P<select>[kd][hl]|k|(?<!\s)d(?=[0-9])|d(?=1\b))|(?P<reroll>ro?)|(?P<explode>!)"
    r"|(?P<miss>f)|(?P<hit>(?=[<>=≤≥])))",
    re.IGNORECASE,
)
_TEST = re.compile(r"(?:(>=|<=|==|[<>=≤≥])\s*)?([0-9]+)")
_DIGITS = re.compile(r"[0-9]+")
_SIGNS = {">": (">=", 1), "<": ("<=", -1), "≥": (">=", 0), "≤": ("<=", 0), "==": ("=", 0)}
_SELECTS = {"k": "kh", "d": "dl"}


def read_operations(text: Scanner, term: Term, count: int | None) -> Term:
    """`count` is None where the number of dice depends on who rolls."""
    while found := text.take(_OPERATION):
        kind, start = str(found.lastgroup), found.start()
        word = found[kind].lower()
        if term.digits or (term.fudge and kind != "select"):
            raise text.unreadable(msg("These dice cannot take that."), start)
        if getattr(term, kind) and (kind != "reroll" or term.once != (word == "ro")):
            raise text.unreadable(msg("The dice already have such an operation."), start)
        if kind == "select":
            digits = text.take(_DIGITS)
            selected = whole_number(digits[0]) if digits else 1
            term = term._replace(select=_SELECTS.get(word, word), selected=selected)
        elif kind == "explode":
            term = term._replace(explode=_test(text, FaceTest("=", term.sides)))
        elif kind == "reroll":
            term = term._replace(reroll=(*term.reroll, _test(text)), once=word == "ro")
        else:
            term = (
                term._replace(hit=_test(text)) if kind == "hit" else term._replace(miss=_test(text))
            )
        if fault := _fault(term, count):
            raise text.unreadable(fault, start)
    return term


def _test(text: Scanner, default: FaceTest | None = None) -> FaceTest:
    found = text.take(_TEST)
    if found is None:
        if default is None:
            raise text.unreadable(msg("A face should come here, like 1 or <=2."))
        return default
    typed = found[1] or "="
    sign, shift = _SIGNS.get(typed, (typed, 0))
    if not 0 <= (face := whole_number(found[2]) + shift) <= MOST_SIDES + 1:
        raise text.unreadable(msg("The die has no such face."), found.start(2))
    return FaceTest(sign, face)


def _fault(term: Term, count: int | None) -> Message | None:
    exploding = term.explode.among(term.sides) if term.explode else None
    if exploding is not None and len(exploding) == term.sides:
        return msg("Every face would add a die, so the roll would never end.")
    if not term.once and sum(map(len, term.rerolled())) == term.sides:
        return msg("Every face would be rerolled, so the roll would never end.")
    if exploding == range(0) or not all(each.among(term.sides) for each in term.reroll):
        return msg("The die has no such face.")
    if len(term.reroll) > _MOST_REROLL_TESTS:
        return msg("The dice already have such an operation.")
    if term.miss and not term.hit:
        return msg("Failures follow a count of successes, as in 5d10>=8f1.")
    most = count - 1 if count and term.select in ("dh", "dl") else MOST_DICE
    if term.select and not 1 <= term.selected <= most:
        return msg("At least one die must be kept or dropped, and at least one left.")
    return None
