"""Typer's arguments and options: from a spelling or a model's fields, with their completion."""

import re
from collections.abc import Callable
from contextlib import closing
from inspect import Parameter
from typing import Annotated, Any, Literal, get_origin

from typer import Argument, Context, Option

from campaign_ledger.cli.context import Call
from campaign_ledger.domain.engine.descriptions import Slot
from campaign_ledger.domain.errors import BadInput, CampaignError

SHARED_PREFIX = "shared_"


def spelled(spelling: str, help: str, **settings: Any) -> Any:
    """`--since N` and `--step` are options, and `FILE` is an argument."""
    flag, _, metavar = spelling.partition(" ")
    if flag.startswith("--"):
        return Option(flag, metavar=metavar or None, help=help, case_sensitive=False, **settings)
    return Argument(metavar=spelling, help=help, case_sensitive=False, **settings)


def parameter(name: str, slot: Slot) -> Parameter:
    """Defaults are the model's, so here whatever is left out is None."""
    metavar = slot.input.spelling.removeprefix(slot.flag or "").strip()
    completion = _completion(slot) if metavar else None
    info = spelled(slot.input.spelling, slot.input.help, autocompletion=completion)
    return Parameter(
        name,
        Parameter.KEYWORD_ONLY,
        default=Parameter.empty if slot.required else None if metavar else False,
        annotation=Annotated[_typed_as(slot, metavar), info],
    )


def _typed_as(slot: Slot, metavar: str) -> Any:
    how, literal = slot.input, Literal
    if not metavar:
        return bool
    if how.read or slot.many:
        return list[str]
    if slot.type is bool:
        return literal[tuple(metavar.split("|"))]
    plain = slot.type is int or (get_origin(slot.type) is Literal and how.choices is None)
    return slot.type if plain and not how.each else str


def _completion(slot: Slot) -> Callable[..., list[str]] | None:
    if slot.character:
        return complete_name
    choices = list(map(str, slot.fixed_choices() or slot.input.completes))
    return (lambda: choices) if choices else None


def complete_name(ctx: Context, incomplete: str) -> list[str]:
    """Single words: one will do, and each shell has its own way to quote a whole name."""
    given = ctx.params.get(SHARED_PREFIX + "ledger") or ctx.find_root().params.get("ledger")
    try:
        with closing(Call(given)) as call:
            roster = call.seat().view().campaign.roster.values()
    except CampaignError:
        return []
    words = {word for each in roster for word in each.name.split()}
    return sorted(w for w in words if w.startswith(incomplete) and re.fullmatch(r"\w[\w.-]*", w))


def read_ruling(typed: str) -> tuple[str, str]:
    name, equals, value = typed.partition("=")
    if not equals:
        raise BadInput("Write a ruling as NAME=VALUE, not as “{typed}”.", typed=typed)
    return name.strip(), value.strip()
