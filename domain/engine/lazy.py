"""Attributes that are worked out, or imported, only when they are first asked for."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")


class cached_property(functools.cached_property[T]):
    """Python 3.11's own has one lock for all instances, so one slow reading stalls a server."""

    def __init__(self, func: Callable[[Any], T]) -> None:
        super().__init__(func)
        self.lock = nullcontext()


def on_demand(package: str, /, **submodules: str) -> Callable[[str], object]:
    """A package's `__getattr__`, which imports a submodule when one of its names is asked for.

    No name may be that of a submodule, since importing the submodule would hide it.
    """
    homes = {name: module for module, names in submodules.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return find
