"""`magic`: the moves of the Drager og Dæmoner magic chapter."""

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.magic import casting, happenings, study, wizards

COMMANDS = Commands(wizards.COMMANDS, casting.COMMANDS, happenings.COMMANDS, study.COMMANDS)
