"""The page of `magic spells`."""

from collections.abc import Iterator

from campaign_ledger.domain.messages import msg
from campaign_ledger.projections.magic.catalogue import SpellRow
from campaign_ledger.wording.language import _, _n, _p, say
from campaign_ledger.wording.magic.phrases import lasting_text
from campaign_ledger.wording.page import Block, Line, Table, facts, heading

EFFECTS = {
    "ANTIMAGI": msg(
        "Every spell at the bearer but ILD and FROST must overcome its E, or strikes its own "
        "caster. Covers up to 125 m³. Laid over VÆRN, it must first overcome that."
    ),
    "BESKYTTELSE": msg(
        "Nine stones mark 27 m³. Whatever crosses, either way, meets ANTIMAGI E1, and a creature "
        "takes an ENERGISTRÅLE E1. Its maker or OPLØSE ends it."
    ),
    "BILLEDLIGGØRE": msg(
        "An image of 3 STØ per E, for the eye only. To move it takes concentration."
    ),
    "ENERGISTRÅLE": msg("E d6 of damage, less armour and VÆRN."),
    "FORBANDE VÅBEN": msg("−5 to hit and −1 damage per E, shared among any weapons."),
    "FORHEKSE VÅBEN": msg(
        "+5 to hit and +1 damage per E, shared among any weapons. They harm what material "
        "weapons cannot."
    ),
    "FORMINDSKE": msg(
        "−1 per E to STY, FYS, STØ or SMI, as {field[magic.cast.choice]} says; never below 1."
    ),
    "FORSEGLE": msg(
        "Joins two lifeless things, and adds 20 body points. Each further E adds 20 more, or "
        "15 minutes."
    ),
    "FORVANDLE": msg(
        "Gives 3 STØ per E the form that {field[magic.cast.choice]} names. An animal, plant or "
        "mineral stays one, keeps its characteristics, and gains no supernatural power."
    ),
    "FORØGE": msg("+1 per E to STY, FYS, STØ or SMI, as {field[magic.cast.choice]} says."),
    "FREMMANE SYLFE": msg(
        "Summons an air elemental, or dismisses one. It carries, blows things over, guides "
        "missiles and destroys salamanders. Material weapons do it no harm."
    ),
    "FREMMANE SALAMANDER": msg(
        "Summons a fire elemental, or dismisses one. It engulfs for E d6, ignites, heats weapons, "
        "heals from fire and destroys sylphs. It burns each weapon that hits it."
    ),
    "FREMMANE GNOM": msg(
        "Summons an earth elemental, or dismisses one. It strikes for E d4, finds metal, trades "
        "body points with salamanders and destroys undines. It can damage a weapon that hits it."
    ),
    "FREMMANE UNDINE": msg(
        "Summons a water elemental, or dismisses one. It engulfs for 1d8, carries, trades body "
        "points with salamanders and destroys gnomes. Material weapons do it half damage."
    ),
    "FROST": msg("As ILD, with cold. Puts out fire. Dragons and salamanders are immune."),
    "HELBREDE": msg("Gives a living creature back E d6 body points. It cures no disease."),
    "ILD": msg(
        "E d6, shared among spheres one square wide. All within a sphere take its roll, less "
        "armour, VÆRN and MODSTANDSKRAFT."
    ),
    "KONTROLLERE": msg(
        "Controls one intelligent being per E, who cannot be made to think, cast or kill "
        "themselves. If the caster's concentration breaks, the victims fall asleep."
    ),
    "LYN": msg(
        "E d6 to the nearest target; on a tie, to the one with more metal. Armour and VÆRN are "
        "no help."
    ),
    "LYS": msg("Light within 3 m. Each further E adds 3 m, or 5 minutes."),
    "LØFT": msg(
        "Lifts 3 STØ per E, or moves a vehicle of 6, at 16 squares a round and 4 more for each "
        "further E. Of a fall, 3 m remain for each missing grade, and all of it past 4 missing."
    ),
    "MODSTANDSKRAFT": msg("−1 per E from each attack of heat or cold."),
    "MØRKE": msg(
        "Darkness 6 m across. Each further E adds 3 m, or 5 minutes. To put out a LYS, it must "
        "overcome its E."
    ),
    "OPLØSE": msg("Ends an effect, an elemental or a spell being prepared, by overcoming its E."),
    "SANSNING": msg(
        "Gives the direction of the E nearest things of the kind that "
        "{field[magic.cast.choice]} names."
    ),
    "STENMUR": msg(
        "A wall of 1 × 3 × 3 m, with 10 body points per m³. Each further E adds 1 m to one side."
    ),
    "SYN": msg(
        "Sees and hears within 120 m, or 30 m in unknown places, and a day into the past for "
        "each further E. Of an object, each E tells an owner and a use, and gives 10% to find "
        "its word."
    ),
    "TANKEOVERFØRING": msg("Shares surface thoughts with one being per E."),
    "TELEPORTATION": msg("Sends 3 STØ per E up to 100 m. Each E left over adds 100 m."),
    "USYNLIGHED": msg("Hides 6 STØ per E, until the target fights, runs, casts or is hurt."),
    "VÆRN": msg("+1 armour per E."),
    "ÅBNE": msg("Opens a lock. To undo a FORSEGLE, it must overcome its E."),
}
_LEGEND = msg("E is the grade. A square is 1.5 m. (F) is physical: nobody resists it.")


def _cells(row: SpellRow) -> list[tuple[str, str | int]]:
    reach = _n("{n} square", "{n} squares", row["range"]) if row["range"] else _p("magic", "touch")
    return [
        (_p("magic", "In English"), row["english"]),
        (_p("magic", "Difficulty"), row["difficulty"]),
        (_p("magic", "Range"), reach),
        (_p("magic", "Lasts"), lasting_text(row["seconds"])),
    ]


def _name(row: SpellRow) -> str:
    return f"{row['spell']} (F)" if row["physical"] else row["spell"]


def spells_page(rows: list[SpellRow]) -> Iterator[Block]:
    head = [_p("magic", "Spell"), *(label for label, _cell in _cells(rows[0]))]
    yield Table(head, [[_name(row), *(cell for _label, cell in _cells(row))] for row in rows])
    yield Line(say(_LEGEND), "quiet")
    yield Line(_("`campaign magic spells SPELL` tells what one does."), "quiet")


def spell_page(row: SpellRow) -> Iterator[Block]:
    yield heading(_name(row))
    yield facts([*_cells(row), (_p("magic", "Its own options"), " ".join(row["options"]))])
    yield Line(say(EFFECTS[row["spell"]]))
    yield Line(say(_LEGEND), "quiet")
