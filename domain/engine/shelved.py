"""A large model in a game's state, which a snapshot gives back without reading it."""

from functools import partial
from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import CoreSchema, core_schema

from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.errors import LedgerError

F = TypeVar("F", bound=Frozen)


class Shelved(Generic[F]):
    """It is stored as the model is, and validated when `model` is first asked for.

    A long campaign has hundreds of sheets, nearly all of the dead, and a command needs one or two.
    """

    __slots__ = ("_held", "_type")

    def __init__(self, held: F | dict[str, Any], model_type: type[F] | None = None) -> None:
        """A model; or its stored fields, with its type."""
        self._held, self._type = held, model_type

    @property
    def model(self) -> F:
        if isinstance(held := self._held, dict):
            assert self._type
            try:
                held = self._held = self._type.model_validate(held)
            except ValidationError:
                raise LedgerError(
                    "The ledger's saved state cannot be read. `campaign rebuild` works it out "
                    "again from the entries."
                ) from None
        return held

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shelved):
            return False
        try:
            return self._held == other._held or self.model == other.model
        except LedgerError:
            return False

    def __hash__(self) -> int:
        return hash(self.model)

    def __repr__(self) -> str:
        return f"Shelved({self.model!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, _handler: object = None) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            partial(cls, model_type=get_args(source)[0]),
            core_schema.dict_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda each: each._held),
        )
