"""Hashes of all that decides a run's result: the data, the settings, the code and the versions."""

from __future__ import annotations

import hashlib
import inspect
import platform
import uuid
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from types import CodeType
from typing import Any

import joblib

from lowcoref._version import __version__
from lowcoref.core.document import Document
from lowcoref.experiments.design import System
from lowcoref.features.registry import lookup
from lowcoref.features.user import UserFunction

_LIBRARIES = ("numpy", "scipy", "scikit-learn", "lightgbm", "rapidfuzz", "simplemma")


def sha256(value: object) -> str:
    # Unlike repr, ascii does not depend on which letters this version of Python knows.
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"lowcoref": __version__, "python": platform.python_version(), **libraries}


def document_hash(d: Document) -> str:
    """Of the words, the layers and all annotation, but not of the name or the place."""
    chains = [[(m, sorted(m.attributes.items())) for m in chain] for chain in d.chains]
    events = (d.events, d.event_clusters, d.after, d.subevent, d.semantics)
    return sha256((d.words, d.sentence_starts, d.layers, chains, events))


def corpus_hash(documents: Iterable[Document]) -> str:
    return sha256([document_hash(document) for document in documents])


def system_hash(system: System, events: bool) -> str:
    """It changes when a user's feature or classifier does, and not when the system is renamed."""
    features = () if events else lookup(system.features or ())
    users = [
        (f.group, f.labels, f.function.per_pair, _code_hash(f.function.function, set()))
        for f in features
        if isinstance(f.function, UserFunction)
    ]
    learner = _code_hash(system.learner, set())
    return sha256((learner, system.features, sorted(system.options.items()), users))


def _code_hash(value: Any, seen: set[int]) -> str:
    """A function counts by its code and by the values that it refers to."""
    if inspect.ismodule(value) or id(value) in seen:
        return str(value.__name__)
    if not inspect.isfunction(value):
        try:
            own_class = type(value).__module__.partition(".")[0] not in ("builtins", "sklearn")
            methods = [m for m in vars(type(value)).values() if own_class and inspect.isfunction(m)]
            return sha256([joblib.hash(value), *(_code_hash(m, seen) for m in methods)])
        except Exception:
            # What cannot be hashed is never taken for something that was run before.
            return uuid.uuid4().hex
    seen.add(id(value))
    parts = list(_nested(value.__code__))
    names = [name for code in parts for name in code.co_names if name in value.__globals__]
    referred = [
        *(value.__globals__[name] for name in names),
        *(cell.cell_contents for cell in value.__closure__ or ()),
        *(value.__defaults__ or ()),
        value.__kwdefaults__,
        *(c for code in parts for c in code.co_consts if not isinstance(c, CodeType)),
    ]
    # A literal set is a frozenset, whose order differs between processes; joblib sorts a set.
    values = [_code_hash(set(v) if isinstance(v, frozenset) else v, seen) for v in referred]
    return sha256(([(code.co_code, code.co_names) for code in parts], values))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
