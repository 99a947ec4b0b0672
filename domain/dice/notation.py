"""Dice as people write them: `2d6+3`, `2T6`, `д10`, `d%`, and lists of faces."""

import re
from typing import NamedTuple

from campaign_ledger.domain.engine.fields import MOST_DICE, MOST_SIDES
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg

LARGEST_BONUS = 1_000_000

_SIGN = re.compile(r"\s*([-+−–—‐‑])")
_TERM = re.compile(r"\s*(?:([0-9]*)[dtдкkт]([0-9]+|%)|([0-9]+))", re.IGNORECASE)
_LONGEST = 10_000


class Expression(NamedTuple):
    sides: tuple[int, ...]
    signs: tuple[int, ...]
    """1 or -1 for each die."""
    bonus: int
    text: str
    """The clean spelling."""


def read_expression(typed: str) -> Expression:
    """Nothing is ever dropped: what cannot be read is refused, and pointed at."""
    source = typed.strip()
    if len(source) > _LONGEST:
        raise BadInput("A roll can have at most {limit} dice.", limit=MOST_DICE)
    sides: list[int] = []
    signs: list[int] = []
    bonus = position = 0
    text = ""
    while position < len(source) or not text:
        mark = _SIGN.match(source, position)
        if mark is None and text:
            raise _unreadable(source, position, msg("A + or − should come here."))
        position = mark.end() if mark else position
        sign = -1 if mark and mark[1] != "+" else 1
        term = _TERM.match(source, position)
        if term is None:
            raise _unreadable(source, position, msg("Dice or a number should come here."))
        text += "-" if sign < 0 else "+"
        if term[3]:
            number = _number(term[3])
            bonus += sign * number
            text += str(number)
            if max(number, abs(bonus)) > LARGEST_BONUS:
                why = msg("A number can be at most {limit}.", limit=LARGEST_BONUS)
                raise _unreadable(source, position, why)
        else:
            count, size = _number(term[1] or "1"), 100 if term[2] == "%" else _number(term[2])
            if not 1 <= size <= MOST_SIDES:
                why = msg("A die has from 1 to {limit} sides.", limit=MOST_SIDES)
                raise _unreadable(source, term.start(2), why)
            if not 1 <= count <= MOST_DICE - len(sides):
                why = msg("A roll has from 1 to {limit} dice.", limit=MOST_DICE)
                raise _unreadable(source, position, why)
            sides += [size] * count
            signs += [sign] * count
            text += f"{count}d{size}"
        position = term.end()
    if not sides:
        raise _unreadable(source, 0, msg("There is no die in it."))
    return Expression(tuple(sides), tuple(signs), bonus, text.removeprefix("+"))


def _number(digits: str) -> int:
    # Ten digits are past every limit, and int() refuses thousands of them.
    return int(digits.lstrip("0")[:10] or "0")


def _unreadable(source: str, position: int, why: Message) -> BadInput:
    rest = source[position:].lstrip()
    return BadInput(
        "Cannot read the roll “{before}▸{after}”. {why} Write it like 2d6+3.",
        before=source[: len(source) - len(rest)][-40:],
        after=rest[:40],
        why=why,
    )


def read_faces(typed: str) -> tuple[int, ...]:
    """`7,3,6`, `7 3 6` or `7, 3, 6`."""
    words = [word.strip() for word in re.split(r"[,;]", typed.strip().rstrip(",;"))]
    faces = [face for word in words for face in word.split() or [""]]
    for face in faces:
        if not re.fullmatch(r"[0-9]{1,9}", face):
            raise BadInput(
                "“{face}” is not a face. Give whole numbers, like {field[dice]} 7,3,6.",
                face=face[:40],
            )
    return tuple(map(int, faces))
