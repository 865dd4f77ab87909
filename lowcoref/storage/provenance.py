"""What a saved model records about where it came from. It names no path and no time."""

from __future__ import annotations

import hashlib
import json
from dataclasses import astuple
from importlib.metadata import version

from lowcoref._version import __version__
from lowcoref.core.document import Corpus
from lowcoref.storage.archive import State


def provenance(corpus: Corpus) -> State:
    digest = hashlib.sha256()
    for document in corpus:
        chains = [[mention.parts for mention in chain] for chain in document.chains]
        events = [astuple(event) for event in document.events]
        links = [document.event_clusters, document.after, document.subevent]
        content = [document.words, document.sentence_starts, chains, events, links]
        digest.update(json.dumps(content).encode())
    libraries = {name: version(name) for name in ("numpy", "scikit-learn", "lightgbm")}
    return {
        "training_data": corpus.stats() | {"sha256": digest.hexdigest()},
        "versions": {"lowcoref": __version__, **libraries},
    }
