"""`exi`: Exi's moves."""

from campaign_ledger.cli.commands.exi import characters, condition, inventory, rolling
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands(characters.COMMANDS, rolling.COMMANDS, condition.COMMANDS, inventory.COMMANDS)
