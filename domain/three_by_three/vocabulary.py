"""The game's ids, and the words that mean them."""

from typing import Literal

from campaign_ledger.domain.engine.names import Vocabulary
from campaign_ledger.domain.messages import term

Attribute = Literal["strength", "agility", "endurance", "intellect", "perception"]
Kind = Literal["melee", "thrown", "ranged"]
Harm = Literal["blunt", "cut", "bullet", "fire", "blast"]
Special = Literal[
    "crowd", "footing", "poor-sight", "feint", "multi-attack", "power", "called-shot", "defensive"
]

ATTRIBUTES = Vocabulary[Attribute](
    "3x3.attribute",
    term("3x3", "Attribute"),
    {
        "strength": ["сила"],
        "agility": ["ловкость"],
        "endurance": ["выносливость"],
        "intellect": ["интеллект"],
        "perception": ["восприятие"],
    },
)
WEAPON_KINDS = Vocabulary[Kind](
    "3x3.weapon",
    term("3x3", "Kind of weapon"),
    {
        "melee": ["ближний", "ближнее", "ближний бой", "ближнего боя"],
        "thrown": ["метательное", "метательный"],
        "ranged": ["дальний", "дальнее", "дальний бой", "дальнего боя"],
    },
)
HARMS = Vocabulary[Harm](
    "3x3.harm",
    term("3x3", "Harm"),
    {
        "blunt": ["удар", "удары", "тупое", "тупой"],
        "cut": ["порез", "порезы"],
        "bullet": ["пуля", "пули"],
        "fire": ["огонь", "ожог"],
        "blast": ["взрыв"],
    },
)
SPECIALS = Vocabulary[Special](
    "3x3.special",
    term("3x3", "Special circumstance"),
    {
        "crowd": ["толкучка"],
        "footing": ["неустойчивое положение"],
        "poor-sight": ["плохая видимость", "плохо видно"],
        "feint": ["финт"],
        "multi-attack": ["мульти-атака", "мультиатака"],
        "power": ["силовая атака", "силовая"],
        "called-shot": ["атака по точкам", "по точкам"],
        "defensive": ["защитный стиль", "защитный стиль боя", "защитный"],
    },
)
