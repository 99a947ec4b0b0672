"""The parser's errors, which it words in English only, as the ledger's own."""

from typer._click.exceptions import (
    BadOptionUsage,
    BadParameter,
    MissingParameter,
    NoSuchOption,
    UsageError,
)

from campaign_ledger.cli.help import describe
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg


def from_usage(error: UsageError) -> BadInput:
    why: Message | str = error.message
    if isinstance(error, MissingParameter) and error.param:
        why = msg("{what} is missing.", what=describe(error.param)[0])
    elif isinstance(error, BadParameter) and error.param and "integer" in error.message:
        why = msg("{what} takes a whole number.", what=describe(error.param)[0])
    elif isinstance(error, BadParameter) and error.param:
        why = msg("{what} cannot have that value.", what=describe(error.param)[0])
    elif isinstance(error, NoSuchOption) and not error.option_name.startswith("--"):
        why = msg("Put -- before a text or number that starts with a dash.")
    elif isinstance(error, NoSuchOption):
        why = msg("There is no option {option} here.", option=error.option_name)
        if error.possibilities:
            advice = msg("Did you mean {names}?", names=list(error.possibilities))
            why = msg("{why} {advice}", why=why, advice=advice)
    elif isinstance(error, BadOptionUsage) and "requires" in error.message:
        why = msg("{option} needs a value.", option=error.option_name)
    elif isinstance(error, BadOptionUsage):
        why = msg("{option} takes no value.", option=error.option_name)
    elif error.message == "Missing command.":
        why = msg("{what} is missing.", what="COMMAND")
    command = error.ctx.command_path if error.ctx else "campaign"
    return BadInput(msg("{why} See `{command} --help`.", why=why, command=command))
