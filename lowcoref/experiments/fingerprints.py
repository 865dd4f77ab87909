"""Hashes of all that decides a run's result: the data, the settings and the versions."""

from __future__ import annotations

import hashlib
import os
import platform
from collections.abc import Iterable, Sequence
from importlib.metadata import version

import joblib

from lowcoref._version import __version__
from lowcoref.core.document import Document
from lowcoref.core.spelling import spelled
from lowcoref.experiments.classifiers import NotRecordedError, from_json, to_json
from lowcoref.experiments.design import Design, System
from lowcoref.features.registry import lookup
from lowcoref.features.user import UserFunction
from lowcoref.language.packs.folder import load_pack

_LIBRARIES = ("numpy", "scipy", "scikit-learn", "lightgbm", "rapidfuzz", "simplemma")
CODE = ("lowcoref", "python", *_LIBRARIES)


def sha256(value: object) -> str:
    # Unlike repr, ascii does not depend on which letters this version of Python knows.
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def versions(systems: Sequence[System]) -> dict[str, str]:
    """Of the code and, in the order in which the systems name them, of the encoders."""
    encoders = dict.fromkeys(filter(None, (system.options.get("encoder") for system in systems)))
    found = {"lowcoref": __version__, "python": platform.python_version()}
    found |= {name: version(name) for name in _LIBRARIES}
    if encoders:
        from lowcoref.language.encoder.network import require_libraries, revision_of

        require_libraries()
        found |= {name: version(name) for name in ("torch", "transformers")}
        found |= {f"encoder {k}": revision_of(name) for k, name in enumerate(encoders, 1)}
    return found


def document_hash(d: Document) -> str:
    """Of the words, the layers and all annotation, but not of the name or the place.

    Records hold these hashes, so the reprs that are read here must stay as they are.
    """
    chains = [[(m, sorted(m.attributes.items())) for m in chain] for chain in d.chains]
    events = (d.events, d.event_clusters, d.after, d.subevent, d.semantics)
    exact = [m.characters for m in d.mentions] + [e.exact_characters for e in d.events]
    misfits = (d.text, exact) if any(exact) else ()
    return sha256((d.words, d.sentence_starts, d.layers, chains, events, *misfits))


def corpus_hash(documents: Iterable[Document]) -> str:
    return sha256([document_hash(document) for document in documents])


def text_hash(documents: Sequence[Document], raw_text: bool) -> str:
    """Of the texts, where a tokeniser that is learned from them will cut some document."""
    used = raw_text or any(document.cut_from_text for document in documents)
    return sha256([(spelled(d).text, d.cut_from_text) for d in documents if used])


def system_hash(system: System, design: Design) -> str | None:
    """Of all but the name. None if it runs a user's code, which may change in ways unseen."""
    learner = to_json(system.learner)
    features = () if design.events else lookup(system.features or ())
    if "frames" in system.options or any(isinstance(f.function, UserFunction) for f in features):
        return None
    try:
        from_json(learner)
    except NotRecordedError:
        return None
    language = system.options.get("language", design.language) or ""
    pack = os.path.isabs(language) and os.path.isdir(language) and load_pack(language).to_state()
    return sha256((learner, system.features, sorted(system.options.items()), joblib.hash(pack)))
