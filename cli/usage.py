"""The parser's errors, which it words in English only, as the ledger's own."""

from pydantic import ValidationError

from campaign_ledger.cli.help import describe
from campaign_ledger.cli.typer_internals import (
    BadOptionUsage,
    BadParameter,
    Context,
    MissingParameter,
    NoSuchOption,
    UsageError,
)
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import Message, msg


def from_usage(error: UsageError) -> BadInput:
    why: Message | str = error.message
    if isinstance(error, MissingParameter) and error.param:
        why = msg("{what} is missing.", what=describe(error.param)[0])
    elif isinstance(error, BadParameter) and error.param and _is_no_number(error.__cause__):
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
    elif isinstance(error, BadOptionUsage) and error.option_name in _flags(error.ctx):
        why = msg("{option} takes no value.", option=error.option_name)
    elif isinstance(error, BadOptionUsage):
        why = msg("{option} needs a value.", option=error.option_name)
    command = error.ctx.command_path if error.ctx else "campaign"
    return BadInput("{why} See `{command} --help`.", why=why, command=command)


def _flags(ctx: Context | None) -> list[str]:
    params = ctx.command.get_params(ctx) if ctx else ()
    return [name for each in params if getattr(each, "is_flag", False) for name in each.opts]


def _is_no_number(cause: BaseException | None) -> bool:
    return isinstance(cause, ValidationError) and cause.errors()[0]["type"].startswith("int_")
