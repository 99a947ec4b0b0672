"""Russian words for the fixed choices that their games know only in English."""

_WORDS = {
    "male": "мужской",
    "female": "женский",
    "retired": "отошёл отошел отошла",
    "dead": "погиб погибла",
    "reroll": "перебросить",
    "keep": "оставить",
    "own": "свой",
    "other": "чужой",
    "person": "разумное",
    "animal": "животное",
    "dragon": "дракон",
    "plant": "растение",
    "thing": "предмет",
    "mineral": "минерал",
    "range": "дальность",
    "duration": "длительность",
    "damage": "урон",
    "on": "да",
    "off": "нет",
    "fight": "бой",
    "run": "бег",
    "round": "раунд",
    "day": "день",
}
RUSSIAN = {word: english for english, words in _WORDS.items() for word in words.split()}
