"""A large model in a game's state, which a snapshot gives back without reading it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar, get_args

from pydantic_core import CoreSchema, core_schema

from campaign_ledger.domain.engine.fields import Frozen
from campaign_ledger.domain.errors import LedgerError

F = TypeVar("F", bound=Frozen)
Fields = dict[str, Any]


class Shelved(Generic[F]):
    """It is stored as the model is, and validated when `model` is first asked for.

    A long campaign has hundreds of sheets, nearly all of the dead, and a command needs one or two.
    """

    __slots__ = ("_held", "_read")

    def __init__(self, held: F | Fields, read: Callable[[Fields], F] | None = None) -> None:
        """A model; or its stored fields, with what validates them."""
        self._held, self._read = held, read

    @property
    def model(self) -> F:
        if isinstance(held := self._held, dict):
            assert self._read
            held = self._held = self._read(held)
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
    def schema(cls, read: Callable[[Fields], F]) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            partial(cls, read=read),
            core_schema.dict_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda each: each._held),
        )

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, _handler: object) -> CoreSchema:
        return cls.schema(get_args(source)[0].model_validate)
