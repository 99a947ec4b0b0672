"""The same moves and dice under other rulings."""

from collections.abc import Iterable

from campaign_ledger.application.answers import Answer
from campaign_ledger.projections.changes import changed_values
from campaign_ledger.projections.view import View
from campaign_ledger.projections.what_if import what_if as decided_again
from campaign_ledger.wording.games import wording_for
from campaign_ledger.wording.what_if import parting_text, what_if_page


def what_if(view: View, rulings: Iterable[tuple[str, str]]) -> Answer:
    found = decided_again(view, rulings)
    games = [wording_for(game).compare(found.played, found.instead) for game in found.played.games]
    values = list(changed_values(found.played, found.instead))

    def data() -> dict[str, object]:
        parting = found.parting and {
            "move": found.parting.version.number,
            "cause": "roll" if found.parting.missing_roll else "refused",
            "why": parting_text(found.parting, found.played.name),
        }
        return {
            "rulings": found.rulings,
            "overridden": found.overridden,
            "changed": [each.move for each in found.differences],
            "entered": [each.move for each in found.differences if each.entered],
            "parting": parting,
            "standings": [row for each in games for row in each.data],
            "characters": [
                {"name": name, "key": ".".join(path), "played": played, "instead": instead}
                for name, path, played, instead in values
            ],
        }

    standings = [block for each in games for block in each.page]
    others = [value for value in values if not any(value.path in each.keys for each in games)]
    return Answer(data, lambda: what_if_page(found, standings, others))
