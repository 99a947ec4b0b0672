"""`3x3`: the combat game's moves."""

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.three_by_three import fighters, fighting

COMMANDS = Commands(fighters.COMMANDS, fighting.COMMANDS)
