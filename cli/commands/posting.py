from campaign_ledger.cli.call import Call
from campaign_ledger.cli.declaring import Commands

COMMANDS = Commands()


@COMMANDS.tool("post", "Not built yet.")
def placeholder(call: Call) -> None:
    raise NotImplementedError
