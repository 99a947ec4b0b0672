"""`magic`: the moves of the Drager og Dæmoner magic chapter."""

from campaign_ledger.cli.commands.magic import casting, happenings, study, wizards
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands(wizards.COMMANDS, casting.COMMANDS, happenings.COMMANDS, study.COMMANDS)
