"""`import`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.application.inputs.text_files import read_text
from campaign_ledger.cli.command import Commands, DryRunOption, EncodingOption
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.page import Block, Line

COMMANDS = Commands()


@COMMANDS.tool(
    "import",
    N_("Record a play script: all of it, or nothing."),
    "import evening.play",
    "import evening.play --dry-run",
)
def import_script(
    call: Call,
    file: Annotated[str, spelled("FILE", "Recording commands, one a line; - is standard input.")],
    dry_run: DryRunOption = False,
    again: Annotated[
        bool, spelled("--again", "Record it although it has been imported before.")
    ] = False,
    encoding: EncodingOption = None,
) -> Answer:
    from campaign_ledger.application.scripts import Script
    from campaign_ledger.cli.script_lines import parse_request
    from campaign_ledger.wording.outcome import dry_run_notice, outcome

    seat = call.seat(title=_("Importing"))
    script = Script(file, read_text(Path(file), encoding), Path(file).parent, parse_request)
    played = seat.play(script, again=again, dry_run=dry_run)
    first = played.first[0].move if played.first else None
    if first and not dry_run:
        call.recorded(first)
    call.warn(*played.warnings)
    last = played.last.entries[-1].seq if played.last else None

    def page() -> Iterator[Block]:
        if played.moves == len(played.first):
            yield from outcome(played.first)
        else:
            yield Line(_("`campaign replay --from {first}` tells it all.", first=first))
        counts = _(
            "Moves: {moves}. Expectations met: {met}.", moves=played.moves, met=played.expectations
        )
        yield Line(counts, "good")
        if dry_run:
            yield dry_run_notice()

    data = {"moves": played.moves, "expectations": played.expectations, "dry_run": dry_run}
    called = played.last.data().get("called") if played.last else None
    span = {"first": first, "last": last, **({"called": called} if called else {})}
    return Answer(lambda: data | span, page)
