"""Event triggers, coreference, After links and subevent links, by graph decoding.

The public API is the names in ``__all__``. They load on first use.
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "EventResolver": ("events.resolver", "EventResolver"),
    "resolve": ("loading", "resolve_events"),
    "score": ("metrics.events", "score_events"),
    "attach_layers": ("io.layers", "attach_layers"),
    "prepare": ("io.event_corpora", "prepare"),
    "draw": ("report.graph", "draw_graph"),
}

__all__ = [*_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lowcoref.events' has no attribute {name!r}")
    module, attribute = _HOMES[name]
    return getattr(import_module(f"lowcoref.{module}"), attribute)


def __dir__() -> list[str]:
    return __all__
