"""Classical coreference resolution for low-resource languages, with Dari first.

The public API is the names in ``__all__``, here and in `lowcoref.events`. Every other module is
internal. Names load on first use, so that a command pays only for the libraries that it needs.
"""

from functools import partial
from importlib import import_module
from typing import Any

from lowcoref._version import __version__
from lowcoref.core.display import RENDERERS as _RENDERERS

_HOMES = {
    "Corpus": "core.document",
    "Document": "core.document",
    "Mention": "core.document",
    "Event": "core.event",
    "LowcorefError": "core.exceptions",
    "LowcorefWarning": "core.exceptions",
    "read": "io",
    "write": "io",
    "fetch": "io.catalogue",
    "sample": "io.samples",
    "score": "metrics.scoring",
    "Resolver": "entities.resolver",
    "pick": "entities.uncertainty",
    "suggest": "entities.untrained",
    "load": "loading",
    "decode": "entities.decode",
    "feature": "features.registry",
    "C45Classifier": "ml.c45.estimator",
    "set_number_report": "entities.set_numbers",
    "compare": "experiments.comparison",
    "ablate": "experiments.ablation",
    "learning_curve": "experiments.curves",
    "rerun": "experiments.record",
    "errors": "diagnosis.errors",
    "changed_links": "diagnosis.changes",
    "agree": "diagnosis.agreement",
    "doubts": "diagnosis.doubts",
    "write_report": "report.page",
    "to_text": "report.text",
}

__all__ = ["__version__", "events", *_HOMES]

_DRAWN_BY = {
    "document_html": "notebook",
    "corpus_html": "notebook",
    "write_agreement": "agreement",
    "write_text": "text",
    "write_report": "page",
    "tree_figure": "tree",
    "result_figure": "plots",
}


def _render(name: str, *arguments: Any, **keywords: Any) -> Any:
    return getattr(import_module(f"lowcoref.report.{_DRAWN_BY[name]}"), name)(
        *arguments, **keywords
    )


_RENDERERS.update({name: partial(_render, name) for name in _DRAWN_BY})


def __getattr__(name: str) -> Any:
    if name == "events":
        return import_module("lowcoref.events")
    if name not in _HOMES:
        raise AttributeError(f"module 'lowcoref' has no attribute {name!r}")
    return getattr(import_module(f"lowcoref.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
