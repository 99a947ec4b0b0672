"""`3x3`: the combat game's moves."""

from campaign_ledger.cli.commands.three_by_three import fighters, fighting
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands(fighters.COMMANDS, fighting.COMMANDS)
