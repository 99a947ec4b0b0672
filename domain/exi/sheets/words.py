"""Exi's own words, in English and in the source's Russian."""

from typing import Literal

from campaign_ledger.domain.engine.names import name_key
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.messages import term

Attribute = Literal["strength", "agility", "endurance", "intellect", "perception", "charisma"]
Sex = Literal["male", "female"]
Shape = Literal["humanoid", "animal", "other"]
Piece = Literal["head", "torso", "arms", "legs", "feet"]
Weight = Literal["very-heavy", "heavy", "medium", "light", "very-light"]
TechniqueKind = Literal["execution", "series", "multi", "maim"]
Height = Literal["small", "large", "huge"]

PHYSICAL: tuple[Attribute, ...] = ("strength", "agility", "endurance")
MENTAL: tuple[Attribute, ...] = ("intellect", "perception", "charisma")
ATTRIBUTES = PHYSICAL + MENTAL
HANDS, OFF = "hands", "off"

ATTRIBUTE_WORDS = Vocabulary[Attribute](
    "exi.attribute",
    term("exi", "Attribute"),
    {
        "strength": ("сила", "сл", "styrke"),
        "agility": ("ловкость", "лв", "smidighed"),
        "endurance": ("выносливость", "вн", "udholdenhed"),
        "intellect": ("интеллект", "ин", "intelligens"),
        "perception": ("восприятие", "вс", "opfattelse"),
        "charisma": ("харизма", "хр", "karisma"),
    },
)
SEX_WORDS = Vocabulary[Sex](
    "exi.sheet",
    term("exi", "Sex"),
    {"male": ("мужской", "м", "mand"), "female": ("женский", "ж", "kvinde")},
)
SHAPE_WORDS = Vocabulary[Shape](
    "exi.sheet",
    term("exi", "Shape"),
    {"humanoid": ("гуманоид",), "animal": ("животное", "dyr"), "other": ("иная", "другая")},
)
PIECE_WORDS = Vocabulary[Piece](
    "exi.sheet",
    term("exi", "Piece"),
    {
        "head": ("голова",),
        "torso": ("торс",),
        "arms": ("руки",),
        "legs": ("ноги",),
        "feet": ("ступни",),
    },
)
WEIGHT_WORDS = Vocabulary[Weight](
    "exi.weight",
    term("exi", "Weight"),
    {
        "very-heavy": ("очень тяжелый", "meget tung"),
        "heavy": ("тяжелый", "tung"),
        "medium": ("средний", "средней тяжести", "middeltung"),
        "light": ("легкий", "let"),
        "very-light": ("очень легкий", "meget let"),
    },
)
TECHNIQUE_WORDS = Vocabulary[TechniqueKind](
    "exi.sheet",
    term("exi", "Kind"),
    {
        "execution": ("казнь", "henrettelse"),
        "series": ("серия", "серия ударов", "serie"),
        "multi": ("многоканальный", "многоканальный бой", "flere fjender"),
        "maim": ("увечье", "lemlæstelse"),
    },
)
HEIGHT_WORDS = Vocabulary[Height](
    "exi.sheet",
    term("exi", "Difference in height"),
    {"small": ("незначительная",), "large": ("большая",), "huge": ("огромная",)},
)

_CASTING = {"magic", "prayer", "superpower", "магия", "молитва", "сверхспособность"}
_UNARMED = {"unarmed", "рукопашный бой"}


def is_casting(ability: str) -> bool:
    return name_key(ability) in _CASTING


def is_hands(typed: str) -> bool:
    return name_key(typed) in (HANDS, "руки", "без оружия")


def is_off(typed: str) -> bool:
    return name_key(typed) in (OFF, "нет")


def skill(kind: str) -> str:
    """The form in which two spellings of an equipment skill are equal."""
    return "unarmed" if name_key(kind) in _UNARMED else name_key(kind)


def class_of(attribute: Attribute) -> tuple[Attribute, ...]:
    return PHYSICAL if attribute in PHYSICAL else MENTAL
