from campaign_ledger.cli.call import Call
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands()


@COMMANDS.tool("audit", "Not built yet.")
@COMMANDS.tool("receipt", "Not built yet.")
@COMMANDS.tool("check-receipt", "Not built yet.")
def placeholder(call: Call) -> None:
    raise NotImplementedError
