"""Whether a player's own sentence can be kept with the move, and give no secret away."""

import re

from campaign_ledger.application.duel.posts import lexicon
from campaign_ledger.application.duel.posts.findings import Found


def may_be_quoted(found: Found) -> bool:
    """A public move's words are public, and a declaration's become so when it is fired."""
    text = found.text.lower().replace("ё", "е")
    words = re.findall(r"\w+", text)
    if found.verb == "plan":
        return False
    if found.verb == "aim":
        return not lexicon.SECRETS.search(
            re.sub("реакци|меткост|задержк|медл|delay|reaction", "", text)
        )
    aimed = any(word in lexicon.TARGETS or lexicon.OF_SHOOTING.fullmatch(word) for word in words)
    return (
        not aimed
        and not lexicon.SECRETS.search(text)
        and not re.search(r"\d|до смерти|death", text)
    )
