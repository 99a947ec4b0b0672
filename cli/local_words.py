"""Danish and Russian words that stand for English commands, options and choices."""


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {word: english for english, local in words.items() for word in local.split()}


DANISH_COMMANDS = {
    "slå": "roll",
    "kast": "cast",
    "skade": "harm",
    "hvil": "rest",
    "vent": "wait",
    "besværgelser": "spells",
}
DANISH = _meanings(
    {
        "body": "kp kropspoint",
        "full-body": "fuld-kp",
        "power": "kraftpoint",
        "armour": "rustning",
        "silver": "sølv",
        "spell": "besværgelse",
        "grade": "effektgrad",
        "target": "mål",
        "distance": "afstand",
        "kind": "art",
        "sto": "stø",
        "animal": "dyr",
        "dragon": "drage",
        "plant": "plante",
        "thing": "ting genstand",
        "run": "løb løbe",
        "fight": "slås kæmp",
        "range": "rækkevidde",
        "duration": "varighed",
        "damage": "skade",
        "willing": "frivillig",
        "hours": "timer",
        "teacher": "læremester",
        "male": "mand",
        "female": "kvinde",
        "retired": "udgået",
        "dead": "død",
        "reroll": "omslag",
        "keep": "behold",
        "own": "egen",
        "other": "modstanderens",
        "round": "runde",
        "day": "dag",
        "on": "til",
        "off": "fra",
    }
)
"""The words of Drager og Dæmoner, for options and choices."""
RUSSIAN = _meanings(
    {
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
)
"""For the fixed choices that their games know only in English."""
