"""Standard modules that the libraries import for work that an everyday command never does.

SQLAlchemy's `import asyncio` alone takes a thirtieth of a command's time. `importlib`'s own
`LazyLoader` does not help, since in Python 3.11 an `import` statement is enough to wake it.
"""

import importlib
import sys
from collections.abc import Callable
from threading import Lock
from types import ModuleType
from typing import Any

_stepping_aside = Lock()


class _StandIn(ModuleType):
    """It imports the true module when it is first asked for anything, and then answers from it."""

    def __getattr__(self, name: str) -> Any:
        with _stepping_aside:
            if sys.modules.get(self.__name__) is self:
                del sys.modules[self.__name__]
        found = vars(self)[name] = getattr(importlib.import_module(self.__name__), name)
        return found

    def forwarded(self, function: str) -> Callable[..., Any]:
        return lambda *args, **options: self.__getattr__(function)(*args, **options)


def postpone_unused() -> None:
    """A library that asks for more than is foreseen here only brings the import forward."""
    _postpone("subprocess")
    _postpone("asyncio", "iscoroutine")
    if metadata := _postpone("importlib.metadata", "entry_points"):
        # `from … import` asks for a path. No public module lies on it.
        metadata.__path__ = []
        vars(importlib)["metadata"] = metadata


def _postpone(module: str, *functions: str) -> _StandIn | None:
    """The `functions` can be taken from it by name: only calling one imports it."""
    if module in sys.modules:
        return None
    stand_in = sys.modules[module] = _StandIn(module)
    vars(stand_in).update({each: stand_in.forwarded(each) for each in functions})
    return stand_in
