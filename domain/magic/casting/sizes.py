"""How much a grade bears, and what further grades buy."""

from math import prod

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.magic.world.choices import Aim, PreparedSpell
from campaign_ledger.domain.magic.world.sheet_values import current, needed

VEHICLE = 6
"""The STØ of a vehicle that each grade of LØFT moves along the ground."""
FALL_PER_GRADE = 3
MOST_MISSING = 4
JUMP = 100
WALL = (1, 3, 3)
WALL_BODY = 10


def grades_for(casting: PreparedSpell, size: int) -> int:
    return -(-size // (VEHICLE if casting.vehicle else casting.row.bears))


def grades_to_spare(campaign: Campaign, casting: PreparedSpell, aim: Aim) -> int:
    """Negative where grades are missing. A caster without STØ whom a spell turns on counts as 1."""
    size = current(campaign, aim.who, "STØ") if aim.who else casting.size
    return casting.grade - grades_for(casting, size or 1)


def fall_left(fall: int, missing: int) -> int:
    """3 m of a fall remain for each missing grade, and all of it with more than 4 missing."""
    return fall if missing > MOST_MISSING else min(FALL_PER_GRADE * max(missing, 0), fall)


def wall_of(casting: PreparedSpell) -> tuple[int, int, int]:
    """Thickness, height and length. Unless told, every further grade adds to the length."""
    return casting.wall or (WALL[0], WALL[1], WALL[2] + casting.grade - 1)


def wall_body(casting: PreparedSpell) -> int:
    return WALL_BODY * prod(wall_of(casting))


def require_measures(campaign: Campaign, casting: PreparedSpell) -> None:
    further = casting.grade - 1
    if (casting.longer or 0) > further:
        raise Refused(
            "magic.size",
            "At E{grade}, {field[magic.cast.longer]} can be at most {most}.",
            grade=further + 1,
            most=further,
        )
    added = [side - least for side, least in zip(wall_of(casting), WALL, strict=True)]
    if min(added) < 0 or sum(added) != further:
        raise Refused(
            "magic.size",
            "A wall is 1x3x3 m (thickness, height, length), and at E{grade} {further} m are "
            "added to those in all.",
            grade=casting.grade,
            further=further,
        )
    if casting.volume and casting.volume > (most := casting.row.scales[0].first):
        raise Refused(
            "magic.size", "{spell} covers at most {most} m³.", spell=casting.spell, most=most
        )
    if casting.row.bears:
        _require_size(campaign, casting)


def _require_size(campaign: Campaign, casting: PreparedSpell) -> None:
    """A grade too low for the targets' STØ, added up, is refused; but not for LØFT on a fall."""
    has_object = any(aim.who is None for aim in casting.aims)
    if casting.row.aims != "place" and has_object != bool(casting.size):
        raise Refused(
            "magic.size",
            "For {spell}, {field[magic.cast.thing]} and {field[magic.cast.size]} go together.",
            spell=casting.spell,
        )
    sizes = [needed(campaign, aim.who, "STØ") for aim in casting.aims if aim.who]
    size = sum(sizes) + (casting.size or 0)
    if casting.vehicle and (casting.fall or sizes):
        raise Refused(
            "magic.size",
            "{field[magic.cast.vehicle]} goes only with {field[magic.cast.thing]}, for something "
            "that moves along the ground.",
        )
    if not casting.fall and grades_for(casting, size) > casting.grade:
        raise Refused(
            "magic.size",
            "STØ {size} needs {spell} E{grade}.",
            size=size,
            spell=casting.spell,
            grade=grades_for(casting, size),
        )
