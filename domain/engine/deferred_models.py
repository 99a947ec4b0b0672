"""Models whose fields pydantic reads only when they are first used.

A command imports some 300 models and uses a few dozen. `defer_build` puts off their validators,
but reading each one's annotations would still be a quarter of all that the command adds to
Python's start. So a class statement here makes a plain class, with its methods and constants, and
pydantic finishes that same class once it is called or asked for anything of pydantic's own.
"""

from abc import ABCMeta
from threading import RLock
from typing import Any

from pydantic._internal._model_construction import ModelMetaclass

Namespace = dict[str, Any]

_PYDANTICS_OWN = ("model_", "__pydantic", "__dict__", "__signature__")
_statements: dict[type, tuple[Namespace, dict[str, Any]]] = {}
"""The body and the keywords of each unfinished model's class statement."""
_finishing = RLock()


class _Reopening(ABCMeta):
    """Where pydantic asks for a new class, this gives it the one that is there."""

    def __new__(mcs, name: str, bases: tuple[type, ...], namespace: Namespace, model: type) -> Any:
        for key in ("model_config", "__class_vars__", "__private_attributes__"):
            setattr(model, key, namespace[key])
        return model


class DeferredModel(ModelMetaclass, _Reopening):
    """The metaclass. A finished model pays nothing for it."""

    def __new__(
        mcs, name: str, bases: tuple[type, ...], namespace: Namespace, **config: Any
    ) -> Any:
        model = ABCMeta.__new__(_Unfinished, name, bases, namespace)
        _statements[model] = namespace, config
        return model


class _Unfinished(DeferredModel):
    def __getattribute__(cls, name: str) -> Any:
        if name.startswith(_PYDANTICS_OWN):
            finish(cls)
        return type.__getattribute__(cls, name)

    def __getattr__(cls, name: str) -> Any:
        # `typing` asks every class in an annotation for names that it lacks.
        raise AttributeError(name)

    def __call__(cls, /, *args: Any, **fields: Any) -> Any:
        finish(cls)
        return type.__call__(cls, *args, **fields)


def finish(model: Any) -> None:
    """Other threads wait until it is whole. pydantic's own questions meanwhile go through."""
    with _finishing:
        if model in _statements:
            name, bases, (body, config) = model.__name__, model.__bases__, _statements.pop(model)
            for base in bases:
                finish(base)
            ModelMetaclass.__new__(_Unfinished, name, bases, body, model=model, **config)
            model.__class__ = DeferredModel
