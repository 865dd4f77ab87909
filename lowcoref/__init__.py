"""Classical coreference resolution for low-resource languages, with Dari first.

The public API is the names in ``__all__``, here and in `lowcoref.events`. Every other module is
internal. Names load on first use, so that a command pays only for the libraries that it needs.
"""

from importlib import import_module
from typing import Any

from lowcoref._version import __version__

_HOMES = {
    "Corpus": "document",
    "Document": "document",
    "Mention": "document",
    "Event": "event",
    "LowcorefError": "exceptions",
    "LowcorefWarning": "exceptions",
    "read": "io",
    "write": "io",
    "fetch": "io.catalogue",
    "score": "metrics.scoring",
    "Resolver": "resolver",
    "load": "loading",
    "feature": "features.registry",
    "C45Classifier": "learners.c45.estimator",
    "set_number_report": "learners.set_numbers",
    "compare": "analysis.comparison",
    "ablate": "analysis.ablation",
    "learning_curve": "analysis.curves",
    "rerun": "analysis.record",
    "errors": "analysis.errors",
    "changed_links": "analysis.changes",
    "write_report": "report.page",
}

__all__ = ["__version__", "events", *_HOMES]


def __getattr__(name: str) -> Any:
    if name == "events":
        return import_module("lowcoref.events")
    if name not in _HOMES:
        raise AttributeError(f"module 'lowcoref' has no attribute {name!r}")
    return getattr(import_module(f"lowcoref.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
