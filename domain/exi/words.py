"""Exi's own words, in English and in the source's Russian, and names as people type them."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal, Protocol, TypeVar

from campaign_ledger.domain.errors import Refused
from campaign_ledger.domain.messages import Message, msg, term
from campaign_ledger.domain.names import Vocabulary, fold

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
HANDS = "hands"

ATTRIBUTE_WORDS = Vocabulary[Attribute](
    "exi.attribute",
    term("exi", "Attribute"),
    {
        "strength": ("сила", "сл"),
        "agility": ("ловкость", "лв"),
        "endurance": ("выносливость", "вн"),
        "intellect": ("интеллект", "ин"),
        "perception": ("восприятие", "вс"),
        "charisma": ("харизма", "хр"),
    },
)
SEX_WORDS = Vocabulary[Sex](
    "exi.sheet", term("exi", "Sex"), {"male": ("мужской", "м"), "female": ("женский", "ж")}
)
SHAPE_WORDS = Vocabulary[Shape](
    "exi.sheet",
    term("exi", "Shape"),
    {"humanoid": ("гуманоид",), "animal": ("животное",), "other": ("иная", "другая")},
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
        "very-heavy": ("очень тяжелый",),
        "heavy": ("тяжелый",),
        "medium": ("средний", "средней тяжести"),
        "light": ("легкий",),
        "very-light": ("очень легкий",),
    },
)
TECHNIQUE_WORDS = Vocabulary[TechniqueKind](
    "exi.sheet",
    term("exi", "Kind"),
    {
        "execution": ("казнь",),
        "series": ("серия", "серия ударов"),
        "multi": ("многоканальный", "многоканальный бой"),
        "maim": ("увечье",),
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
    return fold(ability) in _CASTING


def is_hands(typed: str) -> bool:
    return fold(typed) in (HANDS, "руки", "без оружия")


def is_off(typed: str) -> bool:
    return fold(typed) in ("off", "нет")


def skill(kind: str) -> str:
    """The form in which two spellings of an equipment skill are equal."""
    return "unarmed" if fold(kind) in _UNARMED else fold(kind)


def class_of(attribute: Attribute) -> tuple[Attribute, ...]:
    return PHYSICAL if attribute in PHYSICAL else MENTAL


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def named(name: str, things: Iterable[N]) -> N | None:
    return next((each for each in things if fold(each.name) == fold(name)), None)


def pick(typed: str, things: Iterable[N], rule: str, missing: Message) -> N:
    """The one whose name is `typed`, or alone has it as whole words. A move never guesses."""
    things = list(things)
    if whole := named(typed, things):
        return whole
    found = [each for each in things if f" {fold(typed)} " in f" {fold(each.name)} "]
    if len({fold(each.name) for each in found}) == 1:
        return found[0]
    raise unknown(typed, [each.name for each in found or things], rule, missing)


def unknown(typed: str, names: list[str], rule: str, missing: Message) -> Refused:
    spellings = {fold(name): name for name in names}
    if close := get_close_matches(fold(typed), spellings, n=1):
        advice = msg("Did you mean {names}?", names=spellings[close[0]])
    elif names:
        advice = msg("Choose from: {choices}.", choices=list(spellings.values()))
    else:
        return Refused(rule, missing)
    return Refused(rule, msg("{what} {advice}", what=missing, advice=advice))
