from campaign_ledger.cli.call import Call
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands()


@COMMANDS.tool("copy", "Not built yet.")
@COMMANDS.tool("rebuild", "Not built yet.")
@COMMANDS.tool("salvage", "Not built yet.")
@COMMANDS.tool("campaigns", "Not built yet.")
def placeholder(call: Call) -> None:
    raise NotImplementedError
