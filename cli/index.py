"""Which module declares each top-level command, and where `--help` lists it."""

from typing import Literal, NamedTuple

from campaign_ledger.domain.messages import Message, msg

Section = Literal["start", "record", "read", "audit", "share", "keep"]

SECTIONS: dict[Section, Message] = {
    "start": msg("Start"),
    "record": msg("Record"),
    "read": msg("Read"),
    "audit": msg("Audit and correct"),
    "share": msg("Share"),
    "keep": msg("Keep safe"),
}


class Listed(NamedTuple):
    module: str
    section: Section
    about: Message | None = None
    """For a group. A command describes itself."""


def _in(module: str, section: Section, *names: str) -> dict[str, Listed]:
    return dict.fromkeys(names, Listed(f"campaign_ledger.cli.commands.{module}", section))


COMMANDS = {
    **_in("server", "start", "serve"),
    **_in("new_campaigns", "start", "init", "demo"),
    **_in("scripts", "record", "import"),
    **_in("posts", "record", "read"),
    **_in("roll", "record", "roll"),
    **_in("moves", "record", "note", "edit", "death", "retire", "rule", "finish"),
    **_in("reads", "read", "status", "show", "why", "log", "replay"),
    **_in("standings", "read", "duels", "score"),
    **_in("proofs", "audit", "audit", "receipt", "check-receipt"),
    **_in("proofs", "audit", "verify", "checkpoint", "export"),
    **_in("moves", "audit", "dispute", "settle"),
    **_in("corrections", "audit", "undo", "amend", "insert"),
    **_in("moves", "audit", "reveal"),
    **_in("invitations", "share", "invite"),
    **_in("pages", "share", "post"),
    **_in("pages", "share", "report", "checker"),
    **_in("forecasts", "share", "odds"),
    **_in("forecasts", "share", "what-if"),
    **_in("maintenance", "keep", "copy", "rebuild", "salvage", "campaigns"),
}

GROUPS = {
    "dice": Listed(
        "campaign_ledger.cli.commands.dice", "audit", msg("Salt the dice, or test them for bias.")
    )
}
