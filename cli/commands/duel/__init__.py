"""`duel`: the pistol duel game's moves."""

from campaign_ledger.cli.command import Commands
from campaign_ledger.cli.commands.duel import duelling, duellists, odds, roster

COMMANDS = Commands(duellists.COMMANDS, roster.COMMANDS, duelling.COMMANDS, odds.COMMANDS)
