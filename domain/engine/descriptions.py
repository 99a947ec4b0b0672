"""What a move's model says about itself. Commands, forms and seats are built from this.

Labels and help are English here, and are translated when they are shown.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from campaign_ledger.domain.engine.fields import Frozen, Reason, Who, names_character
from campaign_ledger.domain.engine.ledger_state import LedgerState
from campaign_ledger.domain.engine.state import Campaign

Permission = Literal["actor", "request", "gm"]
"""Who may make a move: its actor at once, its actor by asking the GM, or the GM alone."""


class About:
    """A move as a whole. An example is what follows its command's name."""

    def __init__(
        self,
        label: str,
        help: str,
        *examples: str,
        by: Permission = "gm",
        rolls: bool = False,
        command: str | None = None,
        gms_word: bool = False,
    ) -> None:
        """`command` is needed only where the move's type does not spell it.

        With `gms_word`, the move makes a change that no rule or die gives, and `verify` counts it.
        """
        self.label, self.help, self.examples = label, help, examples
        self.by, self.rolls, self.command, self.gms_word = by, rolls, command, gms_word


class Draft(NamedTuple):
    """A move that is being filled in: one viewer's state, and the fields so far."""

    campaign: Campaign
    ledger_state: LedgerState
    values: Mapping[str, Any]

    @property
    def who(self) -> str:
        return str(self.values.get("who", ""))


Choices = Iterable[object] | Callable[[Draft], Iterable[object]]


@dataclass(frozen=True, eq=False)
class Input:
    """One field, in its annotation. Only the GM may fill one that is neither `actor` nor `Own`."""

    spelling: str
    """On the command line: `NAME`, `--delay N` or `--spare`; empty where a file gives it.
    A boolean argument spells both its words, the true one first: `on|off`.
    """
    label: str
    help: str
    _: KW_ONLY
    choices: Choices | None = None
    """Where it is left out, a character has the roster, and a `Literal` its values."""
    completes: Iterable[str] = ()
    """What a shell offers, where the choices need a state."""
    free: bool = False
    """Its choices are only suggestions, and a new word will do too."""
    terms: str = ""
    """What comes before each choice in its term: `at-` labels `leg` by `<game>.at-leg`."""
    actor: bool = False
    """It names whose move this is."""
    tries: Choices | bool = False
    """What to try in search of a legal move; True for its choices. An optional field needs this
    where the move can be legal with it, and not without.
    """
    read: Callable[[list[str]], object] | None = None
    """From all the words typed for it to its value."""
    each: Callable[[str], object] | None = None
    """From one word to its value, or to one item of it."""
    sets: object = None
    """A flag that gives the field this value. A field may have several."""
    part: str | None = None
    """The field of a required inner model that this fills. A field may have several."""
    picture: bool = False
    """A file that is stored with the move, or a link."""
    gms_word: bool = False
    """With this filled in, the move is the GM's word, as in `About`."""

    def as_own(self, **changes: Any) -> "Input":
        return Own(**vars(self) | changes)


class Own(Input):
    """A field that is the actor's own choice, and no circumstance."""


class Slot(NamedTuple):
    """An `Input`, with what its field's annotation says."""

    field: str
    input: Input
    type: Any
    """Of the value, or of each item."""
    many: bool
    required: bool
    character: bool

    @property
    def key(self) -> str:
        return f"{self.field}.{self.input.part}" if self.input.part else self.field

    @property
    def flag(self) -> str | None:
        spelling = self.input.spelling
        return spelling.partition(" ")[0] if spelling.startswith("--") else None

    @property
    def own(self) -> bool:
        """Whether the actor may fill it."""
        return self.input.actor or isinstance(self.input, Own)

    def fixed_choices(self) -> list[object]:
        choices = self.input.choices
        if choices is not None:
            return [] if callable(choices) else list(choices)
        if self.input.sets is not None:
            return [self.input.sets]
        return list(get_args(self.type)) if get_origin(self.type) is Literal else []


@cache
def slots_of(model: type[Frozen]) -> tuple[Slot, ...]:
    """Arguments first, then what is required, and otherwise in the model's order."""
    return tuple(sorted(_slots(model), key=lambda each: (bool(each.flag), not each.required)))


def _slots(model: type[Frozen]) -> Iterator[Slot]:
    for name, field in model.model_fields.items():
        for each in field.metadata:
            if isinstance(each, Input):
                holder = bare(field.annotation).model_fields[each.part] if each.part else field
                annotation = bare(holder.annotation)
                many = get_origin(annotation) is tuple and get_args(annotation)[-1] is ...
                item = bare(get_args(annotation)[0]) if many else annotation
                character = each.actor or (item is str and names_character(holder))
                yield Slot(name, each, item, many, holder.is_required(), character)


def bare(annotation: Any) -> Any:
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return bare(next(each for each in get_args(annotation) if each is not NoneType))
    return annotation


def nested(values: Mapping[str, object]) -> dict[str, Any]:
    """A model's fields, from values by their slots' keys."""
    fields: dict[str, Any] = {}
    for key, value in values.items():
        field, _, part = key.partition(".")
        fields[field] = {**fields.get(field, {}), part: value} if part else value
    return fields


def listed(typed: Iterable[str]) -> tuple[str, ...]:
    """An option that may be repeated, or hold several values with commas between them."""
    parts = (part.strip() for each in typed for part in re.split("[,;]", each))
    return tuple(filter(None, parts))


Actor = Annotated[
    Who, Input("NAME", "Character", "A character: the whole name, or one word of it.", actor=True)
]
_REASON = Input("--reason TEXT", "Reason", "Why, for all to read.")
StatedReason = Annotated[Reason, _REASON]
OptionalReason = Annotated[Reason | None, _REASON]
