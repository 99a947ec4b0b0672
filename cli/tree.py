"""The tree of commands. Each is imported and built only when it is named, and then kept."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from functools import cache, cached_property, partial
from importlib import import_module
from inspect import Parameter
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command, get_command_from_info
from typer.models import CommandInfo

from campaign_ledger.cli.command import Commands, Declared, JsonOption, LangOption, LedgerOption
from campaign_ledger.cli.index import COMMANDS, GROUPS
from campaign_ledger.cli.local_words import DANISH_COMMANDS
from campaign_ledger.cli.typed_words import TypedWords
from campaign_ledger.cli.typer_internals import (
    Command,
    Context,
    HelpFormatter,
    OptionParser,
    UsageError,
)
from campaign_ledger.domain.engine.registry import GAMES, moves_of, optional_module
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_, say

_SETTINGS = {"help_option_names": ["--help", "-h"]}


class Leaf(TyperCommand):
    declared: Declared

    @cached_property
    def _typing(self) -> TypedWords:
        return TypedWords(self.params, self.declared)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        words = self._typing.as_meant(args)
        ctx.allow_extra_args = True
        ctx.ignore_unknown_options = self.declared.passes_on
        with _about(ctx):
            extra = super().parse_args(ctx, words)
        if extra and not ctx.resilient_parsing:
            raise BadInput(
                "“{words}” is left over. Put quotes around a name or text with spaces in it.",
                words=" ".join(extra),
            )
        return extra

    def read(self, args: list[str], path: str) -> dict[str, Any]:
        """Its values, without running it. A kept parser is quick, but cannot say what is wrong."""
        context, parser, defaults = self._for_scripts
        with suppress(UsageError):
            given, extra, _ = parser.parse_args(self._typing.as_meant(args))
            if not extra:
                values = dict(defaults)
                for each in self.params:
                    if each.required or given.get(each.name) is not None:
                        values[each.name] = each.process_value(context, given.get(each.name))
                return values
        return self.make_context(f"campaign {path}", args, help_option_names=[]).params

    @cached_property
    def _for_scripts(self) -> tuple[Context, OptionParser, dict[str, Any]]:
        context = Context(self, help_option_names=[])
        context.ignore_unknown_options = self.declared.passes_on
        defaults = {
            each.name: each.process_value(context, each.consume_value(context, {})[0])
            for each in self.params
            if not each.required
        }
        return context, self.make_parser(context), defaults

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        from campaign_ledger.cli.help import write_command_help

        write_command_help(self, self.declared, ctx, formatter)


@contextmanager
def _about(ctx: Context) -> Iterator[None]:
    """The parser leaves the command out of some of its errors."""
    try:
        yield
    except UsageError as error:
        error.ctx = error.ctx or ctx
        raise


class Branch(TyperGroup):
    """`members` maps each name to what builds it."""

    members: Mapping[str, Callable[[], Command]]

    def list_commands(self, ctx: Context) -> list[str]:
        return list(self.members)

    def get_command(self, ctx: Context | None, cmd_name: str) -> Command | None:
        name = cmd_name.lower()
        name = name if name in self.members else DANISH_COMMANDS.get(name, name)
        if name in self.members and name not in self.commands:
            self.commands[name] = self.members[name]()
        return self.commands.get(name)

    def require(self, name: str) -> Command:
        command = self.get_command(None, name)
        if command is None:
            close = get_close_matches(name[:50], self.members, n=1)
            advice = msg("Did you mean {names}?", names=close) if close else msg("See --help.")
            shown = "URL" if "://" in name else name[:50]
            raise BadInput("There is no command “{name}”. {advice}", name=shown, advice=advice)
        return command

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if not args and not ctx.resilient_parsing:
            args = ["--help"]
        with _about(ctx):
            rest = super().parse_args(ctx, list(args))
        if not ctx.resilient_parsing and not self.make_parser(ctx).parse_args(args)[1]:
            raise UsageError(say(msg("{what} is missing.", what="COMMAND")), ctx)
        return rest

    def resolve_command(
        self, ctx: Context, args: list[str]
    ) -> tuple[str | None, Command | None, list[str]]:
        if not ctx.resilient_parsing:
            self.require(args[0])
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        from campaign_ledger.cli.help import write_group_help

        write_group_help(self, ctx, formatter)


def _leaf(name: str, declared: Declared) -> Leaf:
    def run(ctx: typer.Context, **values: Any) -> int:
        from campaign_ledger.cli.dispatch import invoke

        parents = (ctx.find_root(), ctx.parent or ctx)
        before = {key: value for each in parents for key, value in each.params.items() if value}
        return invoke(declared, values, before)

    signature = declared.signature()
    context = Parameter("ctx", Parameter.POSITIONAL_OR_KEYWORD, annotation=typer.Context)
    signature = signature.replace(parameters=[context, *signature.parameters.values()])
    run.__dict__["__signature__"] = signature
    run.__annotations__ = {each.name: each.annotation for each in signature.parameters.values()}
    info = CommandInfo(name, cls=Leaf, callback=run, help=declared.help, context_settings=_SETTINGS)
    leaf = get_command_from_info(info, pretty_exceptions_short=False, rich_markup_mode=None)
    assert isinstance(leaf, Leaf)
    leaf.declared = declared
    return leaf


def _listed(name: str, module: str) -> Leaf:
    return _leaf(name, import_module(module).COMMANDS.declared[name])


def _branch(name: str, declared: Mapping[str, Declared]) -> Branch:
    shared = [each for each in root().params if each.name in ("ledger", "json", "lang")]
    branch = Branch(name=name, params=shared, context_settings=_SETTINGS)
    branch.members = {each: partial(_leaf, each, declared[each]) for each in declared}
    return branch


def _group(name: str) -> Branch:
    if name in GROUPS:
        return _branch(name, import_module(GROUPS[name].module).COMMANDS.declared)
    commands, module = Commands(), optional_module(name, "cli.commands")
    commands.add(*moves_of(name))
    return _branch(name, commands.declared | (module.COMMANDS.declared if module else {}))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"campaign-ledger {version('campaign-ledger')}")
        raise typer.Exit


def _before_the_command(
    ledger: LedgerOption = None,
    json: JsonOption = False,
    lang: LangOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help=N_("Print the version."))
    ] = False,
) -> None:
    """The command that follows reads these from its context."""


@cache
def root() -> Branch:
    app = typer.Typer(cls=Branch, context_settings=_SETTINGS, rich_markup_mode=None)
    app.callback()(_before_the_command)
    branch = get_command(app)
    assert isinstance(branch, Branch)
    branch.members = {
        **{name: partial(_listed, name, each.module) for name, each in COMMANDS.items()},
        **{name: partial(_group, name) for name in (*GROUPS, *GAMES)},
    }
    return branch
