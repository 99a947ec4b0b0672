"""The commands that read a campaign of any game."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands, Name, character
from campaign_ledger.cli.context import ask
from campaign_ledger.projections import characters, journal, situation
from campaign_ledger.projections.view import View
from campaign_ledger.wording.characters import roster_page, sheet_page, why_page
from campaign_ledger.wording.journal import log_page
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.narration import tell
from campaign_ledger.wording.page import Line
from campaign_ledger.wording.situation import status_page

COMMANDS = Commands()


@COMMANDS.reading("status", N_("Who must do what next, and since when."), "status")
def status(view: View) -> Answer:
    return Answer(lambda: situation.status(view), lambda: status_page(view))


@COMMANDS.reading(
    "show",
    N_("A character's sheet, or the whole roster."),
    "show Onegin",
    "show --as public --at 40",
)
def show(
    view: View, name: Annotated[str | None, character(N_("Without it, everyone."))] = None
) -> Answer:
    if name is None:
        return Answer(lambda: characters.roster(view), lambda: roster_page(view.campaign))
    who = view.campaign.find(name)
    return Answer(lambda: characters.show(view, name), lambda: sheet_page(view.campaign, who))


@COMMANDS.reading("why", N_("Every change to one of a character's values."), "why Onegin honor")
def why(
    view: View,
    name: Name,
    value: Annotated[
        str,
        Argument(
            metavar="VALUE",
            help=N_("Such as honor, vice, wounds, points, power, body, health, hits."),
        ),
    ],
) -> Answer:
    changes = characters.why(view, name, value)
    return Answer(
        lambda: changes, lambda: why_page(changes, characters.is_sealed(view, name, value))
    )


@COMMANDS.reading(
    "log",
    N_("The entries, as they were written."),
    "log --last 20",
    "log --about Onegin --type dice.rolled",
)
def log(
    view: View,
    about: Annotated[
        str | None, Option("--about", metavar="NAME", help=N_("Only entries about this character."))
    ] = None,
    kind: Annotated[
        str | None,
        Option("--type", metavar="T", help=N_("Only this type, like dice.rolled, or this game.")),
    ] = None,
    since: Annotated[
        int, Option("--since", metavar="N", min=0, help=N_("Only after entry N."))
    ] = 0,
    last: Annotated[
        int | None, Option("--last", metavar="K", min=0, help=N_("Only the last K."))
    ] = None,
) -> Answer:
    entries = journal.log_entries(view, about=about, kind=kind, since=since, last=last)
    return Answer(
        lambda: map(journal.entry_data, entries),
        lambda: log_page(entries, view.campaign.name),
    )


@COMMANDS.reading(
    "replay",
    N_("The campaign told move by move, with what changed."),
    "replay",
    "replay --from 40 --step",
)
def replay(
    view: View,
    start: Annotated[
        int, Option("--from", metavar="N", help=N_("Start at this entry's move."))
    ] = 1,
    end: Annotated[
        int | None, Option("--to", metavar="N", help=N_("End with this entry's move."))
    ] = None,
    step: Annotated[bool, Option("--step", help=N_("Wait for Enter after each move."))] = False,
) -> Answer:
    versions = journal.replay(view, start, end)

    def page() -> Iterator[Line]:
        for version in versions:
            yield from tell(version, view.campaign.name)
            if step and ask(_("Enter goes on, q stops:")) in (None, "q", "й"):
                return

    return Answer(lambda: journal.replay_data(view, start, end), page)
