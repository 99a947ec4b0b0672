"""What is counted of each character, whichever game they play."""

from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.messages import term

TALLIES = Vocabulary(
    "tally",
    term("score", "Tally"),
    {
        "fights-won": ("выиграно боёв", "победы в боях", "vundne kampe"),
        "foes-downed": ("повержено врагов", "fældede fjender"),
        "damage-dealt": ("нанесено урона", "нанесённый урон", "skade givet"),
        "damage-taken": ("получено урона", "полученный урон", "skade taget"),
        "casts": ("заклинаний", "заклинания", "besværgelser"),
        "casts-succeeded": ("удачных заклинаний", "удачные заклинания", "vellykkede besværgelser"),
        "power-spent": ("потрачено очков магии", "brugte kraftpoint"),
        "checks": ("проверок", "проверки", "prøver"),
        "checks-succeeded": ("удачных проверок", "удачные проверки", "vellykkede prøver"),
    },
)
