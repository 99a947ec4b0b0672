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
    **_in("starting", "start", "init", "demo"),
    **_in("importing", "record", "import"),
    **_in("recording", "record", "roll", "note", "edit", "death", "rule", "finish"),
    **_in("reading", "read", "status", "show", "why", "log", "replay"),
    **_in("standings", "read", "duels", "score"),
    **_in("auditing", "audit", "audit", "receipt", "check-receipt"),
    **_in("verifying", "audit", "verify", "checkpoint", "export"),
    **_in("recording", "audit", "dispute", "settle"),
    **_in("correcting", "audit", "undo", "amend"),
    **_in("recording", "audit", "reveal"),
    **_in("posting", "share", "post"),
    **_in("reporting", "share", "report", "checker"),
    **_in("odds", "share", "odds"),
    **_in("what_if", "share", "what-if"),
    **_in("keeping", "keep", "copy", "rebuild", "salvage", "campaigns"),
}

GROUPS = {
    "dice": Listed(
        "campaign_ledger.cli.commands.dice", "audit", msg("Salt the dice, or test them for bias.")
    )
}
