"""`what-if`."""

from typing import Annotated

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.starting import read_ruling
from campaign_ledger.projections.view import View
from campaign_ledger.wording.language import N_

COMMANDS = Commands()


@COMMANDS.reading(
    "what-if",
    N_("The same moves and dice under another ruling. Nothing is recorded."),
    "what-if --rule duel.victory=death-only",
    "what-if --rule duel.conduct=every-time --rule duel.dead-score=forfeited",
)
def what_if(
    view: View,
    rule: Annotated[
        list[str],
        Option(
            "--rule",
            metavar="NAME=VALUE",
            help=N_("A ruling that holds from the start, once for each. `rule` lists them."),
        ),
    ],
) -> Answer:
    from campaign_ledger.projections.changes import changed_values
    from campaign_ledger.projections.what_if import what_if
    from campaign_ledger.wording.games import wording_for
    from campaign_ledger.wording.what_if import parting_text, what_if_page

    found = what_if(view, map(read_ruling, rule))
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
