"""Whom a move has touched, so that nobody else's sheet or score is worded again."""

from collections.abc import Mapping
from itertools import chain, compress, islice, repeat
from operator import is_not

from campaign_ledger.domain.campaign.characters import Created, Joining
from campaign_ledger.domain.engine.state import Campaign
from campaign_ledger.projections.timeline import Moment
from campaign_ledger.wording.report.games import report_for


def touched_by(moment: Moment) -> list[str]:
    """All whose card or points may differ from before the move."""
    before, after = moment.before, moment.campaign
    # A large roster is made of joins, and searching it at each would cost its size squared.
    # Of a sealed join, the first that is seen is the new character.
    joining = isinstance(next(moment.version.events(), None), Joining | Created)
    found = list(moment.named) if joining else changed(before.roster, after.roster)
    # Any sheet can name another character, or rest on a ruling.
    if after.rulings != before.rulings or any(_renamed(before, after, who) for who in found):
        return list(after.roster)
    for game, state in after.games.items():
        if not joining and state is not before.games.get(game):
            found += report_for(game).touched(before, after)
    return [who for who in dict.fromkeys(found) if who in after.roster]


def _renamed(before: Campaign, after: Campaign, who: str) -> bool:
    old, new = before.roster.get(who), after.roster[who]
    return bool(old and (old.name, old.sex, old.forms) != (new.name, new.sex, new.forms))


def changed(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """The keys of what is new or replaced. States share all that a move has left alone."""
    if before is after:
        return []
    if list(before) != list(islice(after, len(before))):
        return [key for key, value in after.items() if value is not before.get(key)]
    # Nearly always the keys stand as they did, and then no Python runs for each character.
    olds = chain(before.values(), repeat(None))
    return list(compress(after, map(is_not, after.values(), olds)))
