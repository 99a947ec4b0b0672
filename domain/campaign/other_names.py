"""What a GM may add to a name: its sex, its Russian cases, and nicknames."""

import re
from collections.abc import Sequence

from campaign_ledger.domain.engine.fields import LONGEST_NAME
from campaign_ledger.domain.engine.names import clean_name, matches, name_key
from campaign_ledger.domain.engine.state import Campaign, Sex
from campaign_ledger.domain.engine.vocabulary import Vocabulary
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

NONE = "-"
_OTHER_CASES = 5

SEX_WORDS = Vocabulary[Sex](
    "sex",
    msg("Sex"),
    {
        "male": ("m", "man", "м", "муж", "мужской", "мужчина", "он", "mand", "han"),
        "female": ("f", "woman", "ж", "жен", "женский", "женщина", "она", "k", "kvinde", "hun"),
    },
)


def read_forms(typed: str, name: str) -> tuple[str, ...]:
    """The nominative may stand first. Semicolons part the forms of a name that has a comma."""
    if typed.strip() in ("", NONE):
        return ()
    forms = re.split(r"[;\n]" if re.search(r"[;\n]", typed) else "[,/]", typed.strip(" \r\n,;"))
    if len(forms) == _OTHER_CASES + 1:
        del forms[0]
    if len(forms) != _OTHER_CASES or max(map(len, forms)) > 2 * LONGEST_NAME:
        raise BadInput(
            "Give five forms of “{name}”, as in: Онегина, Онегину, Онегина, Онегиным, Онегине.",
            name=name,
        )
    return tuple(clean_name(each.strip()) for each in forms)


def with_aliases(aliases: Sequence[str], typed: Sequence[str]) -> tuple[str, ...]:
    kept = {name_key(each): each for each in aliases}
    for each in typed:
        kept = {} if each.strip() == NONE else kept | {name_key(each): clean_name(each)}
    return tuple(kept.values())


def namesakes(campaign: Campaign, who: str, alias: str) -> list[str]:
    return [
        character.name
        for other, character in campaign.roster.items()
        if other != who and matches(alias, [character.name, *campaign.other_names(other)])
    ]
