"""The 32 spells, each a row of numbers and one of a few kinds of effect; and the elementals."""

from typing import Literal, NamedTuple

from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.magic.world.measures import MINUTE, ROUND
from campaign_ledger.domain.messages import term

Kind = Literal[
    "lasting",
    "spheres",
    "bolt",
    "heal",
    "weapons",
    "lift",
    "teleport",
    "wall",
    "sight",
    "summon",
    "dispel",
    "open",
]
Aims = Literal["one", "any", "per-grade", "optional", "self", "place"]
"""What a spell is cast at. `optional` is one target or a place; `place` is never a creature."""
Harmful = Literal["plain", "heat", "cold", "piercing"]
Element = Literal["sylph", "salamander", "gnome", "undine"]

TOUCH = 0
INSTANT = 0
FOR_GOOD = None
_SHORT, _FIVE, _FIFTEEN = 10 * ROUND, 5 * MINUTE, 15 * MINUTE


class Scale(NamedTuple):
    """A number of a spell: what the first grade gives, and what each further one adds."""

    what: str
    first: int
    further: int

    def at(self, grades: int) -> int:
        return self.first + self.further * (grades - 1)


class Spell(NamedTuple):
    english: str
    difficulty: int
    range: int
    """In squares of 1.5 m."""
    lasts: int | None
    """In seconds."""
    kind: Kind = "lasting"
    aims: Aims = "one"
    scales: tuple[Scale, ...] = ()
    physical: bool = False
    takes: tuple[str, ...] = ()
    """The options of a cast that are this spell's own."""
    bears: int = 0
    """The STØ that each grade affects, where the grade must be enough for the target."""
    harm: Harmful = "plain"
    meets: str | None = None
    """A running spell on the same target whose grade this one must overcome."""
    element: Element | None = None


def _each(what: str, amount: int) -> Scale:
    return Scale(what, amount, amount)


def _summons(element: Element) -> Spell:
    return Spell(f"summon-{element}", 3, 8, _SHORT, "summon", "optional", element=element)


def _spheres(english: str, harm: Harmful) -> Spell:
    return Spell(english, 1, 80, INSTANT, "spheres", "any", (), True, ("spheres",), harm=harm)


def _weapons(english: str, sign: int) -> Spell:
    scales = (_each("to-hit", 5 * sign), _each("damage", sign))
    return Spell(english, 2, 80, _FIVE, "weapons", "any", scales, takes=("weapons",))


# fmt: off
SPELLS = {
    "ANTIMAGI": Spell("antimagic", 2, 80, _FIVE, scales=(Scale("volume", 125, 0),),
                      takes=("volume",), meets="VÆRN"),
    "BESKYTTELSE": Spell("ward", 3, TOUCH, FOR_GOOD, aims="optional",
                         scales=(Scale("volume", 27, 0),), takes=("volume",)),
    "BILLEDLIGGØRE": Spell("image", 1, 20, _FIFTEEN, aims="place", scales=(_each("size", 3),),
                           physical=True, takes=("size", "moving"), bears=3),
    "ENERGISTRÅLE": Spell("energy-beam", 2, 80, INSTANT, "bolt", physical=True),
    "FORBANDE VÅBEN": _weapons("curse-weapon", -1),
    "FORHEKSE VÅBEN": _weapons("enchant-weapon", 1),
    "FORMINDSKE": Spell("diminish", 2, TOUCH, _FIVE, scales=(_each("change", -1),)),
    "FORSEGLE": Spell("seal", 1, TOUCH, _FIFTEEN, aims="optional", scales=(_each("body", 20),),
                      takes=("longer",)),
    "FORVANDLE": Spell("transform", 4, 20, _FIFTEEN, aims="any", takes=("size", "form"), bears=3),
    "FORØGE": Spell("augment", 2, TOUCH, _FIVE, scales=(_each("change", 1),)),
    "FREMMANE SYLFE": _summons("sylph"),
    "FREMMANE SALAMANDER": _summons("salamander"),
    "FREMMANE GNOM": _summons("gnome"),
    "FREMMANE UNDINE": _summons("undine"),
    "FROST": _spheres("frost", "cold"),
    "HELBREDE": Spell("heal", 4, TOUCH, INSTANT, "heal"),
    "ILD": _spheres("fire", "heat"),
    "KONTROLLERE": Spell("control", 4, 80, _SHORT, aims="per-grade"),
    "LYN": Spell("lightning", 2, 40, INSTANT, "bolt", physical=True, harm="piercing"),
    "LYS": Spell("light", 1, 80, _FIVE, aims="optional", scales=(_each("radius", 3),),
                 physical=True, takes=("longer",)),
    "LØFT": Spell("lift", 2, 80, _FIFTEEN, "lift", scales=(Scale("speed", 16, 4),),
                  takes=("size", "fall", "vehicle"), bears=3),
    "MODSTANDSKRAFT": Spell("resist-elements", 1, TOUCH, _FIFTEEN, scales=(_each("resists", 1),)),
    "MØRKE": Spell("darkness", 1, 80, _FIVE, aims="optional", scales=(Scale("width", 6, 3),),
                   physical=True, takes=("longer", "effect"), meets="LYS"),
    "OPLØSE": Spell("dispel", 2, 80, INSTANT, "dispel", "optional", takes=("effect",)),
    "SANSNING": Spell("sense", 2, 40, ROUND, aims="self", scales=(_each("nearest", 1),)),
    "STENMUR": Spell("stone-wall", 1, 8, _FIVE, "wall", "place", physical=True, takes=("wall",)),
    "SYN": Spell("sight", 3, 80, _SHORT, "sight", "self",
                 (Scale("known", 120, 0), Scale("unknown", 30, 0), Scale("days", 0, 1)),
                 takes=("word",)),
    "TANKEOVERFØRING": Spell("telepathy", 2, 80, _SHORT, aims="per-grade",
                             scales=(_each("minds", 1),)),
    "TELEPORTATION": Spell("teleport", 4, TOUCH, INSTANT, "teleport", takes=("size",), bears=3),
    "USYNLIGHED": Spell("invisibility", 3, TOUCH, _FIFTEEN, takes=("size",), bears=6),
    "VÆRN": Spell("shield", 2, 80, _FIVE, scales=(_each("armour", 1),)),
    "ÅBNE": Spell("open", 2, TOUCH, INSTANT, "open", "optional", takes=("effect",),
                  meets="FORSEGLE"),
}
# fmt: on

SUMMONS = {spell.element: name for name, spell in SPELLS.items() if spell.element}
AT_CREATURES = ("HELBREDE", "FORØGE", "FORMINDSKE", "KONTROLLERE")
"""These are never cast at an object."""
ALTERABLE = ("STY", "FYS", "STØ", "SMI")
OBJECT_SIGHT = (_each("owners", 1), _each("uses", 1), _each("word", 10))
"""What SYN tells of an object that the caster touches."""


def _other_names(name: str, spell: Spell) -> list[str]:
    if spell.element:
        danish = name.removeprefix("FREMMANE ")
        return [spell.english, spell.element, danish, f"FJERNE {danish}"]
    return [spell.english, "KLIPPEVÆG"] if name == "STENMUR" else [spell.english]


SPELL_WORDS = Vocabulary(
    "magic.spell",
    term("magic", "Spell"),
    {name: _other_names(name, spell) for name, spell in SPELLS.items()},
)


class Elemental(NamedTuple):
    speeds: dict[str, int]
    """In squares a round, under the ids that the wording has terms for."""
    actions: tuple[str, ...]
    destroys: Element


ELEMENTALS: dict[str, Elemental] = {
    "sylph": Elemental(
        {"speed": 10, "unladen": 40, "letter": 28},
        ("carry", "topple", "guide", "destroy"),
        "salamander",
    ),
    "salamander": Elemental({"speed": 6}, ("engulf", "ignite", "feed", "heat", "destroy"), "sylph"),
    "gnome": Elemental({"speed": 6}, ("strike", "find", "trade", "destroy"), "undine"),
    "undine": Elemental({"water": 10, "land": 1}, ("engulf", "carry", "trade", "destroy"), "gnome"),
}
