"""The game's ids, and the words that mean them."""

from typing import Literal

from campaign_ledger.domain.engine.vocabulary import Vocabulary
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
        "strength": ["сила", "styrke"],
        "agility": ["ловкость", "smidighed"],
        "endurance": ["выносливость", "udholdenhed"],
        "intellect": ["интеллект", "intelligens"],
        "perception": ["восприятие", "opfattelse"],
    },
)
WEAPON_KINDS = Vocabulary[Kind](
    "3x3.weapon",
    term("3x3", "Kind of weapon"),
    {
        "melee": ["ближний", "ближнее", "ближний бой", "ближнего боя", "nærkamp"],
        "thrown": ["метательное", "метательный", "kastevåben"],
        "ranged": ["дальний", "дальнее", "дальний бой", "дальнего боя", "skydevåben"],
    },
)
HARMS = Vocabulary[Harm](
    "3x3.harm",
    term("3x3", "Harm"),
    {
        "blunt": ["удар", "удары", "тупое", "тупой", "stump", "stump skade"],
        "cut": ["порез", "порезы", "snit"],
        "bullet": ["пуля", "пули", "kugle", "kugler"],
        "fire": ["огонь", "ожог", "ild"],
        "blast": ["взрыв", "eksplosion"],
    },
)
SPECIALS = Vocabulary[Special](
    "3x3.special",
    term("3x3", "Special circumstance"),
    {
        "crowd": ["толкучка", "trængsel"],
        "footing": ["неустойчивое положение", "dårligt fodfæste"],
        "poor-sight": ["плохая видимость", "плохо видно", "dårligt udsyn"],
        "feint": ["финт", "finte"],
        "multi-attack": ["мульти-атака", "мультиатака", "multiangreb"],
        "power": ["силовая атака", "силовая", "kraftangreb"],
        "called-shot": ["атака по точкам", "по точкам", "målrettet angreb"],
        "defensive": [
            "защитный стиль",
            "защитный стиль боя",
            "защитный",
            "defensiv stil",
            "defensiv",
        ],
    },
)
