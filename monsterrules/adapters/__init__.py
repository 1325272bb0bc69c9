"""The games for AI research. Each adapter needs its extra, and holds no rule of its own."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from monsterrules.adapters import openspiel, pettingzoo
    from monsterrules.adapters.encoding import Encoding

__all__ = ["Encoding", "openspiel", "pettingzoo"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "Encoding":
            return import_module(f"{__name__}.encoding").Encoding
        if name in __all__:
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
