"""The sides of a fight, in any game. A side keeps its place even when everyone has left it."""

from collections.abc import Callable

Sides = tuple[tuple[str, ...], ...]
Stands = Callable[[str], bool]


def everyone_in(sides: Sides) -> tuple[str, ...]:
    return tuple(who for side in sides for who in side)


def side_of(sides: Sides, who: str) -> int:
    return next(place for place, side in enumerate(sides) if who in side)


def foes_in(sides: Sides, who: str) -> tuple[str, ...]:
    """Every other side is an enemy."""
    return everyone_in(tuple(side for side in sides if who not in side))


def with_entrant(sides: Sides, who: str, side: int) -> Sides:
    """Last in that side's order. The place after the last side begins a new one."""
    if side == len(sides):
        return (*sides, (who,))
    return tuple((*each, who) if place == side else each for place, each in enumerate(sides))


def without(sides: Sides, who: str) -> Sides:
    return tuple(tuple(each for each in side if each != who) for side in sides)


def sides_standing(sides: Sides, stands: Stands) -> Sides:
    return tuple(side for side in sides if any(map(stands, side)))


def is_decided(sides: Sides, stands: Stands) -> bool:
    """A fight is over when no more than one side has anyone standing."""
    return len(sides_standing(sides, stands)) < 2


def winning_side(sides: Sides, stands: Stands) -> tuple[str, ...]:
    """All of the only side that has anyone standing, its fallen too; nobody if there is none."""
    left = sides_standing(sides, stands)
    return left[0] if len(left) == 1 else ()
