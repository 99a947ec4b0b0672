from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands()
