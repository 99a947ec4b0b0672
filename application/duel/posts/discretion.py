"""Whether a player's own sentence can be kept with the move, and give no secret away."""

import re

from campaign_ledger.application.duel.posts.findings import Found
from campaign_ledger.application.duel.posts.lexicon import kinds_of, respelt
from campaign_ledger.application.duel.posts.patterns import Token, has, rewritten

_NEVER_PUBLIC = re.compile(
    r"фортун|перебр|переки|рерол|перк|навык|до перво|план|быстрот|точност|выносл|ангел|медицин|"
    r"незапятн|печат|вспыльч|светск|наблюдат|язвит|тверд|хладнокр|fortun|re-?roll|perk|accura|"
    r"first blood|plan|quickness|endurance|angel|medicine|spotless|mark.of|temper|socialite|"
    r"observant|sarcasm|iron.will|cold.blood"
)
_PUBLIC_ONCE_FIRED = re.compile(r"\d|стрел|цел[юияь]|щад|медл|до смерти|death")


def may_be_quoted(found: Found) -> bool:
    """A public move's words are public, and a declaration's become so when it is fired."""
    words = [respelt(each) for each in re.findall(r"[\w-]+", found.text.lower().replace("ё", "е"))]
    text = " ".join(words)
    if found.verb == "plan" or _NEVER_PUBLIC.search(text):
        return False
    tokens = [Token(each, kinds_of(each)) for each in words]
    aimed = has(tokens + rewritten(tokens), "TARGET SHOOTING POINT TERMS RIDER")
    aimed = aimed or bool(_PUBLIC_ONCE_FIRED.search(text))
    return found.verb == "aim" or not aimed
