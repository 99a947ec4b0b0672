"""Which of a cast's fields a spell has, and how spheres, shares and walls are posted."""

from itertools import zip_longest

from starlette.datastructures import FormData

from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.domain.magic.casting.incantation import Incantation
from campaign_ledger.domain.magic.casting.sizes import WALL
from campaign_ledger.domain.magic.world.choices import MOST_GRADES
from campaign_ledger.domain.magic.world.spells import AT_CREATURES, SPELL_WORDS, SPELLS
from campaign_ledger.web.posted_moves import number_in, text, texts

_PARTICULAR = {
    "choice",
    "book_of",
    "double",
    *(each for row in SPELLS.values() for each in row.takes),
}


def needed_by(spell: str) -> set[str]:
    """The fields that this spell has, of those that not every spell has."""
    row = SPELLS[spell]
    own = set(row.takes)
    if row.aims not in ("self", "place"):
        own.add("targets")
    if spell not in AT_CREATURES and row.kind != "summon":
        own.add("thing")
    return own


def stale(posted: FormData) -> set[str]:
    """The fields that were filled in for another spell, since the form was drawn for that one."""
    spell = SPELL_WORDS.find(text(posted, "spell"))
    if spell is None or text(posted, "$spell") in ("", spell):
        return set()
    kept = needed_by(spell) & {"thing", *["targets"] * (SPELLS[spell].kind != "summon")}
    return _PARTICULAR | ({"targets", "thing"} - kept)


def read(posted: FormData) -> dict[str, object]:
    grade, own = _number(text(posted, "grade"), "grade") or 1, dict[str, object]()
    if (count := min(_number(text(posted, "spheres.count"), "spheres"), grade, MOST_GRADES)) > 1:
        dice = [_number(text(posted, f"spheres.{n}.dice"), "spheres") for n in range(count)]
        within = (texts(posted, f"spheres.{n}.targets") for n in range(count))
        spheres = zip(_shared(grade, dice), within, strict=True)
        own = {"targets": (), "spheres": [{"dice": n, "targets": who} for n, who in spheres]}
    elif "spheres.count" in posted:
        own["spheres"] = None
    if "weapons.weapon" in posted:
        rows = zip_longest(*map(posted.getlist, ("weapons.weapon", "weapons.grades")), fillvalue="")
        named = [(str(name).strip(), str(n)) for name, n in rows if str(name).strip()]
        grades = _shared(grade, [_number(n, "weapons") for _, n in named])
        shares = zip(named, grades, strict=True)
        own["weapons"] = [{"weapon": name, "grades": n} for (name, _), n in shares] or None
    if "wall.thickness" in posted:
        sides = [_number(text(posted, f"wall.{each}"), "wall") for each in ("thickness", "height")]
        own["wall"] = None if sides == [*WALL[:2]] else (*sides, length_of(grade, *sides))
    return own | {each: Incantation.model_fields[each].default for each in stale(posted)}


def length_of(grade: int, thickness: int, height: int) -> int:
    """What the further grades leave for it. Where they fall short, the rules say so."""
    return max(sum(WALL) + grade - 1 - thickness - height, WALL[2])


def _shared(grade: int, given: list[int]) -> list[int]:
    """Those that were left open share the rest evenly, the first first."""
    open_ones = given.count(0)
    even, spare = divmod(grade - sum(given), open_ones or 1)
    rest = (max(even + (n < spare), 1) for n in range(open_ones))
    return [each or next(rest) for each in given]


def _number(typed: str, field: str) -> int:
    return number_in(typed, field) if typed else 0


def shown(cast: Incantation, campaign: Campaign) -> dict[str, list[str]]:
    values = {"spell": [SPELL_WORDS.find(cast.spell) or cast.spell]}
    for n, sphere in enumerate(cast.spheres or ()):
        names = [campaign.name(who) for who in sphere.targets]
        values |= {"spheres.count": [str(n + 1)], "targets": [] if n else names}
        values |= {f"spheres.{n}.dice": [str(sphere.dice)], f"spheres.{n}.targets": names}
    if cast.weapons:
        values["weapons.weapon"] = [each.weapon for each in cast.weapons]
        values["weapons.grades"] = [str(each.grades) for each in cast.weapons]
    if cast.wall:
        values |= {"wall.thickness": [str(cast.wall[0])], "wall.height": [str(cast.wall[1])]}
    return values
