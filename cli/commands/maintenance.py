"""Looking after a ledger: backups, repairs, and the campaigns of a database."""

from typing import Annotated

from campaign_ledger.application.answers import Answer
from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.context import Call
from campaign_ledger.cli.parameters import spelled
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, _
from campaign_ledger.wording.maintenance import (
    campaigns_page,
    copied_page,
    rebuilt_page,
    salvaged_page,
)

COMMANDS = Commands()

ToOption = Annotated[str, spelled("--to PATH|URL", "The new ledger. It must not exist yet.")]


@COMMANDS.tool(
    "copy",
    N_("Back up or move the ledger, with its secrets and dice. It never overwrites."),
    "copy --to backup.db",
    'copy --to "postgresql://gm@localhost/games#petersburg"',
)
def copy(call: Call, to: ToOption) -> Answer:
    ledger = call.ledger()
    copied = ledger.copy(to, progress=call.progress(_("Copying")))
    call.saved(copied.ledger)
    data = {"ledger": copied.ledger, "entries": copied.entries, "root": copied.root}
    return Answer(lambda: data, lambda: copied_page(copied))


@COMMANDS.tool("rebuild", N_("Redo the snapshots and indexes. No entry changes."), "rebuild")
def rebuild(call: Call) -> Answer:
    ledger = call.ledger()
    snapshots = ledger.rebuild(progress=call.progress(_("Rebuilding")))
    call.done = msg("The snapshots and indexes are redone.")
    entries = ledger.view().size
    data = {"entries": entries, "snapshots": snapshots}
    return Answer(lambda: data, lambda: rebuilt_page(entries, snapshots))


@COMMANDS.tool(
    "salvage", N_("Save the whole moves of a damaged ledger as a new one."), "salvage --to saved.db"
)
def salvage(call: Call, to: ToOption) -> Answer:
    from campaign_ledger.storage.ledger import Ledger

    saved = Ledger.salvage(call.location, to, progress=call.progress(_("Salvaging")))
    call.saved(saved.ledger)
    # Only the new ledger can be trusted to tell the campaign's language.
    call.ledger_given = to
    call.ledger()
    return Answer(saved._asdict, lambda: salvaged_page(saved))


@COMMANDS.tool(
    "campaigns",
    N_("List the campaigns in a PostgreSQL database."),
    "campaigns --ledger postgresql://gm@localhost/games",
)
def campaigns(call: Call) -> Answer:
    from campaign_ledger.storage.ledger import Ledger

    listed = Ledger.campaigns(call.location)
    return Answer(lambda: [each._asdict() for each in listed], lambda: campaigns_page(listed))
