"""Write docs/commands.md from the commands' own help."""

from collections.abc import Iterator
from pathlib import Path

from campaign_ledger.cli.help import describe, is_shared, usage
from campaign_ledger.cli.tree import Branch, Leaf, root

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"

_INTRODUCTION = """\
# Command reference

`python tools/reference.py` writes this page from the commands' help.

| exit code | meaning |
|---|---|
| 0 | done, perhaps with a warning |
| 1 | the rules refuse it, or a check failed |
| 2 | wrong usage, or input that cannot be read |
| 3 | the ledger is missing, locked, damaged, full or from a newer version; or a write failed |

Errors go to standard error, and leave the ledger as it was. A command that has changed something
and then cannot print its answer says so there, and exits 0. A closed pipe is no error.

Times are shown in this computer's zone, with its offset: `2026-03-01 21:04 UTC+3`.
`--json` keeps UTC.

`campaign --install-completion` sets up
completion of commands, options and names in bash, zsh, fish and PowerShell.

## Shared options

`--ledger`, `--json` and `--lang` work everywhere, also before the command's name. Each command
lists which of the others it takes.
"""
_EVERYWHERE = ("--ledger", "--json", "--lang")


def commands(branch: Branch | None = None, prefix: str = "") -> Iterator[tuple[str, Leaf]]:
    branch = branch or root()
    for name in branch.members:
        command = branch.require(name)
        if isinstance(command, Branch):
            yield from commands(command, f"{prefix}{name} ")
        elif isinstance(command, Leaf):
            yield prefix + name, command


def reference() -> str:
    leaves = dict(commands())
    shared = {describe(p): None for leaf in leaves.values() for p in leaf.params if is_shared(p)}
    parts = [_INTRODUCTION, _table(list(shared))]
    group = None
    for name, leaf in leaves.items():
        if group != (group := name.rpartition(" ")[0]):
            parts.append(f"## {group or 'Any game'}\n")
        parts += [f"### `{name} {usage(leaf)}`\n".replace(" [OPTIONS]", ""), f"{leaf.help}\n"]
        if own := [describe(each) for each in leaf.params if not is_shared(each)]:
            parts.append(_table(own))
        also = [p.opts[0] for p in leaf.params if is_shared(p) and p.opts[0] not in _EVERYWHERE]
        if also:
            parts.append("Also takes " + ", ".join(f"`{each}`" for each in also) + ".\n")
        examples = "".join(f"campaign {each}\n" for each in leaf.declared.examples)
        parts.append(f"```text\n{examples}```\n")
    return "\n".join(parts)


def _table(rows: list[tuple[str, str]]) -> str:
    cells = [[cell.replace("|", "\\|") for cell in row] for row in rows]
    return "| | |\n|---|---|\n" + "".join(f"| `{label}` | {text} |\n" for label, text in cells)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
