"""How a command is declared. One decorator for each kind adds the options that it shares."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from typer import Context

from campaign_ledger.cli.parameters import SHARED_PREFIX, complete_name, parameter, spelled
from campaign_ledger.domain.engine.descriptions import Slot, slots_of
from campaign_ledger.domain.engine.events import Spoken
from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.engine.moves import Move
from campaign_ledger.wording.language import N_

F = TypeVar("F", bound=Callable[..., Any])
Kind = Literal["recording", "reading", "tool"]


def _complete_viewer(ctx: Context, incomplete: str) -> list[str]:
    return ["public", "gm", *complete_name(ctx, incomplete)]


def character(help: str, metavar: str = "NAME") -> Any:
    """An argument that names someone on the roster, and that the shell can complete."""
    return spelled(metavar, help, autocompletion=complete_name)


Name = Annotated[str, character(N_("A character: the whole name, or one word of it."))]
EntryNumber = Annotated[int, spelled("N", "An entry's number, as printed after #.")]
ReasonOption = Annotated[str, spelled("--reason TEXT", "Why, for all to read.")]
EncodingOption = Annotated[
    str | None, spelled("--encoding NAME", "The file's encoding, if it cannot be told.")
]
OutOption = Annotated[Path | None, spelled("--out FILE", "Write to this file instead of printing.")]

DryRunOption = Annotated[bool, spelled("--dry-run", "Show what would happen, and record nothing.")]
LedgerOption = Annotated[
    str | None,
    spelled(
        "--ledger PATH|URL",
        "The ledger, or an export. Otherwise CAMPAIGN_LEDGER, or campaign.db here.",
    ),
]
JsonOption = Annotated[bool, spelled("--json", "Print one JSON value, and nothing else.")]
LangOption = Annotated[
    str | None, spelled("--lang en|ru|da", "Otherwise CAMPAIGN_LANG, or the campaign's own.")
]

_SHARED: dict[str, Any] = {
    "dice": Annotated[
        str | None,
        spelled(
            "--dice FACES",
            "Faces from real dice, like 7,3,6, in the rules' order; `ask` prompts for each.",
        ),
    ],
    **{each.field: parameter(each.field, each).annotation for each in slots_of(Spoken)},
    "key": Annotated[
        str | None, spelled("--key TEXT", "Record the move once, however often it is sent.")
    ],
    "dry_run": DryRunOption,
    "as": Annotated[
        str | None,
        spelled(
            "--as NAME|public|gm",
            "Only what this viewer may know.",
            autocompletion=_complete_viewer,
        ),
    ],
    "at": Annotated[
        int | None, spelled("--at N", "As things stood after the move that holds entry N.")
    ],
    "ledger": LedgerOption,
    "json": JsonOption,
    "lang": LangOption,
}
_EVERYWHERE = ("ledger", "json", "lang")


class Declared(NamedTuple):
    kind: Kind
    function: Callable[..., Any]
    help: str
    examples: tuple[str, ...]
    shared: tuple[str, ...]
    passes_on: bool = False
    """Options that it does not know go to its last argument, for another command to read."""
    model: type[Frozen] | None = None
    """Its fields are arguments and options too, and come to the function as `**fields`."""

    def slots(self) -> dict[str, Slot]:
        """By the names of their parameters."""
        slots = slots_of(self.model) if self.model else ()
        return {
            f"field_{index}": each
            for index, each in enumerate(slots)
            if each.input.spelling and each.field not in Spoken.model_fields
        }

    def signature(self) -> inspect.Signature:
        """The function's own parameters, less the one that it is handed, and the shared ones."""
        own = inspect.signature(self.function).parameters.values()
        keyword = inspect.Parameter.KEYWORD_ONLY
        shared = [
            inspect.Parameter(
                SHARED_PREFIX + name,
                keyword,
                default=False if name in ("json", "dry_run") else None,
                annotation=_SHARED[name],
            )
            for name in self.shared
        ]
        mine = [each.replace(kind=keyword) for each in own if each.name not in _HANDED]
        fields = [parameter(name, slot) for name, slot in self.slots().items()]
        return inspect.Signature([*fields, *mine, *shared])


_HANDED = ("files", "call", "fields")


class Commands:
    """A module's commands, as `COMMANDS`. Examples are written without the word `campaign`."""

    def __init__(self) -> None:
        self.declared: dict[str, Declared] = {}

    def add(self, *models: type[Move]) -> None:
        """Commands that only fill a model."""
        for model in models:
            self.move(model)(partial(_filled, model))

    def move(self, model: type[Move], *, fields: bool = True) -> Callable[[F], F]:
        """The command of a move that takes more than its `**fields`, such as a file."""
        about, name = model.about, model.command().rpartition(" ")[2]
        examples = (f"{model.command()} {each}".strip() for each in about.examples or [""])
        return self.recording(
            name, about.help, *examples, rolls=about.rolls, model=model if fields else None
        )

    def recording(
        self,
        name: str,
        help: str,
        *examples: str,
        rolls: bool = False,
        spoken: bool = True,
        **more: Any,
    ) -> Callable[[F], F]:
        """The function only builds a move, or a list of them. It may take `files: Files`."""
        shared = ["dice"] * rolls + ["said", "source", "when"] * spoken + ["key", "dry_run"]
        return self._declare(name, "recording", help, examples, shared, **more)

    def reading(self, name: str, help: str, *examples: str, **more: Any) -> Callable[[F], F]:
        """The function takes `call: Call`, and returns an `Answer`. `more` is for `Declared`."""
        return self._declare(name, "reading", help, examples, ["as", "at"], **more)

    def tool(self, name: str, help: str, *examples: str) -> Callable[[F], F]:
        """The function takes `call: Call`, which opens a ledger only if it is asked to."""
        return self._declare(name, "tool", help, examples, [])

    def _declare(
        self,
        name: str,
        kind: Kind,
        help: str,
        examples: tuple[str, ...],
        uses: list[str],
        **more: Any,
    ) -> Callable[[F], F]:
        def declare(function: F) -> F:
            shared = (*uses, *_EVERYWHERE)
            self.declared[name] = Declared(kind, function, help, examples, shared, **more)
            return function

        return declare


def _filled(model: type[Move], **fields: Any) -> Move:
    return model(**fields)


def split_shared(values: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A parsed command's own values, and its shared ones."""
    own, shared = {}, {}
    for name, value in values.items():
        if name.startswith(SHARED_PREFIX):
            shared[name.removeprefix(SHARED_PREFIX)] = value
        else:
            own[name] = value
    return own, shared
