"""`duel`: the pistol duel game's moves."""

from campaign_ledger.cli.commands.duel import duelling, duellists, odds, roster
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands(duellists.COMMANDS, roster.COMMANDS, duelling.COMMANDS, odds.COMMANDS)
