"""The arguments and options that several magic commands share."""

import re
from typing import Annotated, Any

from typer import Argument, Option

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.magic.spells import SPELLS
from campaign_ledger.domain.messages import msg
from campaign_ledger.wording.language import N_


def valued(flag: str, help: str, metavar: str = "N") -> Any:
    return Option(flag, metavar=metavar, help=help)


def spell_argument() -> Any:
    return Argument(
        metavar="SPELL",
        help=N_("Its Danish or English name; see `magic spells`."),
        autocompletion=lambda: list(SPELLS),
    )


Spell = Annotated[str, spell_argument()]
Targets = Annotated[
    list[str] | None, Option("--target", metavar="NAME", help=N_("Once for each target."))
]
Thing = Annotated[
    str | None,
    Option("--object", metavar="TEXT", help=N_("A thing or a place that has no sheet.")),
]
Size = Annotated[int | None, valued("--size", N_("The STØ of the object or the image."))]
Choice = Annotated[
    str | None,
    Option(
        "--choice",
        metavar="TEXT",
        help=N_(
            "The characteristic, the new form, the thing sought, the elemental's name, or the "
            "spell to dispel."
        ),
    ),
]
_EFFECT = N_("A running effect: its number in `status`, its spell, or what it is on.")
EffectOption = Annotated[str | None, valued("--effect", _EFFECT, "EFFECT")]
EffectName = Annotated[str, Argument(metavar="EFFECT", help=_EFFECT)]
GmsWord = Annotated[
    str | None,
    Option("--reason", metavar="TEXT", help=N_("Why the GM allows it outside the rules.")),
]


def parts_of(typed: str, pattern: str, example: str) -> tuple[str, ...]:
    """The groups of an option's value. In `pattern`, `#` stands for a whole number."""
    found = re.fullmatch(pattern.replace("#", r"\s*([0-9]{1,9})\s*"), typed, re.DOTALL)
    if found is None:
        text = msg("Cannot read “{typed}”. Write it like {example}.", typed=typed, example=example)
        raise BadInput(text)
    return tuple(part.strip() for part in found.groups())
