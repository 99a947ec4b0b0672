"""Everything that a program may rely on, as one fact a line.

`python -m tests.compatibility.surface` adds today's facts to interface.txt. It never removes one.
The file spells each set of shared options once, and a command names the sets that it takes.
"""

import contextlib
import inspect
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

from pydantic import BaseModel

from campaign_ledger.domain.engine.registry import GAMES
from tests.kit import campaign
from tools.reference import commands

HERE = Path(__file__).parent
PINNED = HERE / "interface.txt"
GOLDEN = HERE / "golden" / "1"

LISTED = {
    "application": None,
    "storage": None,
    "domain.errors": [
        "CampaignError",
        "Refused",
        "BadInput",
        "LedgerError",
        "Damaged",
        "NewerVersion",
    ],
    "domain.moves": None,
    "projections": ["show", "roster", "why", "status", "rulings", "log"],
    "projections.auditing": ["audit"],
    "projections.dice_stats": ["dice_stats"],
    "projections.journal": ["replay_data"],
    "domain.proofs.receipt_checks": ["check_receipt"],
    "cli.render.bots": None,
    **{
        listing.modules.format(layer).removeprefix("campaign_ledger."): None
        for listing in GAMES.values()
        for layer in ("domain", "projections")
    },
}
MEMBERS = {
    "Seat": "__init__ moves preview submit status show why log replay rulings duels score odds "
    "what_if dice_stats audit verify post checkpoint receipt export report",
    "Ledger": "create open close record batch view verify checkpoint receipt export copy rebuild "
    "salvage campaigns",
    "Batch": "record undo amend keep_portrait view",
    "Recorded": "move repeated warnings data",
}
SHARED_OPTIONS = {
    "common": "--json --lang --ledger",
    "reading": "--as --at",
    "recording": "--dry-run --key",
    "quoting": "--said --source --when",
}
JSON_COMMANDS = (HERE / "commands.txt").read_text(encoding="utf-8").splitlines()


def python_facts():
    for path, names in LISTED.items():
        module = import_module(f"campaign_ledger.{path}")
        for name in names or module.__all__:
            yield from describe(f"python {path}.{name}", getattr(module, name))


def describe(name, thing):
    """What is required is one fact, so that requiring more breaks it."""
    yield name
    if inspect.isroutine(thing):
        parameters = [p for p in inspect.signature(thing).parameters.values() if p.name != "self"]
        yield f"{name} requires {sorted(p.name for p in parameters if p.default is p.empty)}"
        for place, each in enumerate(parameters):
            yield f"{name} takes {each.name}"
            if each.kind is not each.KEYWORD_ONLY:
                yield f"{name} takes {each.name} in place {place}"
    elif inspect.isclass(thing) and issubclass(thing, BaseModel):
        fields = thing.model_fields
        yield f"{name} requires {sorted(key for key in fields if fields[key].is_required())}"
        yield from (f"{name} takes {key}" for key in fields)
    elif inspect.isclass(thing):
        for member in MEMBERS.get(thing.__name__, "").split() or getattr(thing, "_fields", ()):
            yield from describe(f"{name}.{member}", getattr(thing, member))


def command_facts():
    for name, leaf in commands():
        arguments = [each for each in leaf.params if each.param_type_name == "argument"]
        options = [each for each in leaf.params if each not in arguments]
        required = [
            each.metavar if each in arguments else each.opts[0]
            for each in leaf.params
            if each.required
        ]
        yield f"command {name} requires {sorted(required)}"
        yield from (
            f"command {name} takes {a.metavar} in place {i}" for i, a in enumerate(arguments)
        )
        yield from (f"command {name} takes {flag}" for each in options for flag in each.opts)


def json_facts():
    """The keys that each command gives on the golden ledger, in the current folder."""
    shutil.copytree(GOLDEN, ".", dirs_exist_ok=True)
    Path("note.play").write_text("note x")
    for line in JSON_COMMANDS:
        yield from (f"json {line} gives {key}" for key in keys(campaign(f"{line} --json").json))


def keys(value, path=""):
    """An event's fields are listed under its type."""
    if isinstance(value, dict):
        here = f"{path}<{value['type']}>" if isinstance(value.get("type"), str) else path
        for key, inner in value.items():
            yield f"{here}.{key}"
            yield from keys(inner, f"{here}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")


def facts():
    return {*python_facts(), *command_facts(), *json_facts()}


def folded(listed):
    """The file's lines. A command that takes only part of a set keeps a line for each option."""
    lines = set(listed)
    for command in {each.partition(" takes --")[0] for each in listed if " takes --" in each}:
        shared = []
        for name, flags in SHARED_OPTIONS.items():
            if (taken := _takes(command, flags)) <= lines:
                lines -= taken
                shared.append(name)
        if shared:
            lines.add(f"{command} shares {' '.join(shared)}")
    return [*(f"options {name}: {flags}" for name, flags in SHARED_OPTIONS.items()), *sorted(lines)]


def unfolded(lines):
    """By the file's own sets, so that editing SHARED_OPTIONS withdraws no promise."""
    sets, listed = {}, set()
    for line in lines:
        if line.startswith("options "):
            name, flags = line.removeprefix("options ").split(": ")
            sets[name] = flags
        elif line.startswith("command ") and " shares " in line:
            command, names = line.split(" shares ")
            listed.update(*(_takes(command, sets[name]) for name in names.split()))
        else:
            listed.add(line)
    return listed


def _takes(command, flags):
    return {f"{command} takes {flag}" for flag in flags.split()}


def pinned():
    return unfolded(PINNED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        PINNED.write_text("\n".join(folded(pinned() | facts())) + "\n", encoding="utf-8")
