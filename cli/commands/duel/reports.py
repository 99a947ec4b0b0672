"""`duels` and `score`."""

from collections.abc import Iterable
from typing import Annotated, Literal

from typer import Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, character
from campaign_ledger.projections import duel
from campaign_ledger.projections.view import View
from campaign_ledger.wording.duel.tables import duels_page, score_csv, score_page
from campaign_ledger.wording.language import N_
from campaign_ledger.wording.page import Block
from campaign_ledger.wording.situation import dispute_lines

COMMANDS = Commands()


@COMMANDS.reading("duels", N_("Every challenge, and what came of it."), "duels", "duels Onegin")
def duels(
    view: View, name: Annotated[str | None, character(N_("Without it, everyone."))] = None
) -> Answer:
    rows = duel.duels(view, name)
    return Answer(lambda: rows, lambda: duels_page(rows))


@COMMANDS.reading("score", N_("The standings."), "score --detail", "score --format csv")
def score(
    view: View,
    detail: Annotated[bool, Option("--detail", help=N_("Itemise every point."))] = False,
    form: Annotated[
        Literal["text", "csv"],
        Option("--format", metavar="text|csv", case_sensitive=False, help=N_("How to write it.")),
    ] = "text",
) -> Answer:
    standings = duel.score(view, detail=detail)

    def page() -> Iterable[Block] | str:
        if form == "csv":
            return score_csv(standings, detail=detail)
        return [*score_page(standings), *dispute_lines(view)]

    return Answer(lambda: standings, page)
