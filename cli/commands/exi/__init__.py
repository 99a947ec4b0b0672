"""`exi`: Exi's moves."""

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.exi import characters, condition, inventory, rolling

COMMANDS = Commands(characters.COMMANDS, rolling.COMMANDS, condition.COMMANDS, inventory.COMMANDS)
