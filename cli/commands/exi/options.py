"""Arguments and options that several of Exi's commands have."""

from typing import Annotated

from typer import Option

from campaign_ledger.cli.command import character
from campaign_ledger.wording.language import N_

Target = Annotated[str, character(N_("Who is attacked."), "TARGET")]
Targets = Annotated[list[str] | None, character(N_("Whom it acts on."), "[TARGET]...")]
WeaponOption = Annotated[
    str | None,
    Option("--with", metavar="WEAPON|hands", help=N_("Otherwise the first that is not ranged.")),
]
