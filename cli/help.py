"""Help pages, in the reader's language, with an example for each command."""

from collections.abc import Iterable

from typer.core import TyperArgument, TyperGroup, TyperOption

from campaign_ledger.cli.command import Declared
from campaign_ledger.cli.index import COMMANDS, GROUPS, SECTIONS
from campaign_ledger.cli.parameters import SHARED_PREFIX
from campaign_ledger.cli.typer_internals import Command, Context, HelpFormatter, Parameter
from campaign_ledger.domain.engine.registry import GAMES
from campaign_ledger.wording.examples import local_example
from campaign_ledger.wording.language import N_, _, say, translated

# Typer's own options, described here so that they can be translated.
_BUILT_IN = {
    "help": N_("Show this help."),
    "install_completion": N_("Set up completion with Tab for this shell."),
    "show_completion": N_("Print the completion script for this shell."),
}


def write_command_help(
    command: Command, declared: Declared, ctx: Context, formatter: HelpFormatter
) -> None:
    params = command.get_params(ctx)
    arguments = [each for each in params if isinstance(each, TyperArgument)]
    options = [each for each in params if isinstance(each, TyperOption)]
    shared = [each for each in options if is_shared(each)]
    formatter.write_usage(ctx.command_path, usage(command), _("Usage:") + " ")
    formatter.write_paragraph()
    formatter.write_text(translated(declared.help))
    _section(formatter, _("Arguments"), map(describe, arguments))
    _section(formatter, _("Options"), (describe(each) for each in options if each not in shared))
    _section(formatter, _("Shared options"), map(describe, shared))
    with formatter.section(_("Example")):
        for example in declared.examples:
            formatter.write(f"  campaign {local_example(example)}\n")


def write_group_help(group: TyperGroup, ctx: Context, formatter: HelpFormatter) -> None:
    formatter.write_usage(ctx.command_path, local_example("COMMAND ..."), _("Usage:") + " ")
    formatter.write_paragraph()
    if ctx.parent:
        formatter.write_text(_summary(ctx.parent, group.name or ""))
        _section(formatter, _("Commands"), _rows(ctx, group.list_commands(ctx)))
    else:
        formatter.write_text(_("A campaign record that game masters and players can both trust."))
        listed = COMMANDS | GROUPS
        for section, title in SECTIONS.items():
            names = [name for name in listed if listed[name].section == section]
            _section(formatter, say(title), _rows(ctx, names))
            if section == "start":
                _section(formatter, _("Games"), _rows(ctx, GAMES))
        _section(formatter, _("Options"), map(describe, group.get_params(ctx)))
    formatter.write_paragraph()
    formatter.write_text(_("Add --help to any command for its options and an example."))


def usage(command: Command) -> str:
    pieces = []
    for each in command.params:
        if isinstance(each, TyperArgument):
            name = _label(each).strip("[].") + ("..." if each.nargs == -1 else "")
            pieces.append(name if each.required else f"[{name}]")
        elif each.required:
            pieces.append(_label(each))
    return " ".join([*pieces, local_example("[OPTIONS]")])


def is_shared(param: Parameter) -> bool:
    return param.name == "help" or (param.name or "").startswith(SHARED_PREFIX)


def describe(param: Parameter) -> tuple[str, str]:
    text = _BUILT_IN.get(param.name or "") or getattr(param, "help", None)
    return _label(param), translated(text) if text else ""


def _label(param: Parameter) -> str:
    metavar = local_example(param.metavar or (param.name or "").upper())
    if not isinstance(param, TyperOption):
        return metavar
    names = ", ".join((*param.opts, *param.secondary_opts))
    return names if param.is_flag else f"{names} {metavar}"


def _rows(ctx: Context, names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, _summary(ctx, name)) for name in names]


def _summary(ctx: Context, name: str) -> str:
    """A game's or group's comes from its listing, so that none of its modules is loaded."""
    if ctx.parent is None and name in GAMES:
        return say(GAMES[name].title) + "."
    if ctx.parent is None and name in GROUPS and (about := GROUPS[name].about):
        return say(about)
    assert isinstance(ctx.command, TyperGroup)
    command = ctx.command.get_command(ctx, name)
    return translated(command.help or "").split("\n")[0] if command else ""


def _section(formatter: HelpFormatter, title: str, rows: Iterable[tuple[str, str]]) -> None:
    if listed := list(rows):
        with formatter.section(title):
            formatter.write_dl(listed)
