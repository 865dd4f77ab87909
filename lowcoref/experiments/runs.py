"""Training and scoring systems on one split. This is the part that a worker does."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from time import perf_counter
from typing import Any

from lowcoref.core.document import Corpus, Document
from lowcoref.core.exceptions import LowcorefError, LowcorefWarning
from lowcoref.core.progress import LOGGER
from lowcoref.core.spelling import as_raw_text
from lowcoref.entities.finding import Found, resolved
from lowcoref.entities.model import is_resolvable
from lowcoref.entities.resolver import Resolver
from lowcoref.entities.screening import screened
from lowcoref.entities.training import Prepared, prepare
from lowcoref.events.resolver import EventResolver
from lowcoref.experiments.cross_validation import Split
from lowcoref.experiments.design import Design, System
from lowcoref.metrics.counts import Counts


@dataclass(frozen=True)
class Run:
    """What came of one system on one split: each test document's counts, or an error."""

    counts: tuple[Mapping[str, Counts], ...] = ()
    seconds: float | None = None
    tree_size: int | None = None
    threshold: float | None = None
    warnings: tuple[str, ...] = ()
    error: str | None = None


class Runner:
    """Runs systems on one split. They share its pack, names, detector and test mentions."""

    def __init__(self, design: Design, split: Split) -> None:
        self._design, self._split = design, split
        self._prepared: dict[Hashable, Prepared] = {}
        self._found: dict[Hashable, list[tuple[Document, Found | None]]] = {}

    def run(self, system: System) -> Run:
        try:
            with _quiet() as caught:
                # Otherwise the first system's training time would include loading them.
                for library in ("sklearn.ensemble", "lightgbm") if system.features else ():
                    import_module(library)
                resolver = self._design.resolver(system)
                if isinstance(resolver, Resolver):
                    response, seconds, summary = self._entities(resolver)
                else:
                    response, seconds, summary = self._events(resolver)
                if not system.features:
                    # That a fixed rule links nothing, or everything, is no news.
                    warnings.simplefilter("ignore", LowcorefWarning)
                # One fold may lack singletons by chance, so the whole key is checked for them.
                warnings.filterwarnings("ignore", ".*--no-singletons", LowcorefWarning)
                scores = self._design.score(self._split.test, response)
        except Exception as error:
            kind = "" if isinstance(error, LowcorefError) else f"{type(error).__name__}: "
            return Run(error=" ".join(f"{kind}{error}".split()))
        said = tuple(dict.fromkeys(str(warning.message) for warning in caught))
        size, threshold = summary.get("tree_size"), summary.get("threshold")
        return Run(scores.documents, seconds, size, threshold, said)

    def _entities(self, resolver: Resolver) -> tuple[Corpus, float, Mapping[str, Any]]:
        gold, given = self._design.gold_mentions, resolver.get_params(deep=False)
        shared = tuple(given[name] for name in ("language", "words_only", "seed", "encoder"))
        if shared not in self._prepared:
            prepared = prepare(self._split.train, self._split.dev, *shared)
            # These are lazy, and must not count towards the first system's training time.
            _ = prepared.train.given, gold or prepared.detection
            self._prepared[shared] = prepared
        prepared, start = self._prepared[shared], perf_counter()
        model = resolver._fit_prepared(prepared, gold)._fitted
        seconds, linker = perf_counter() - start, model.linker
        if (key := (shared, model.cutoff)) not in self._found:
            test = self._split.test
            given_test = map(as_raw_text, test) if self._design.raw_text else test
            self._found[key] = [
                (document, model.find([document], gold) if is_resolvable(document, gold) else None)
                for document in screened(model, given_test, gold)
            ]
        response = Corpus(
            document if found is None else resolved(found, linker.link(found.table))[0]
            for document, found in self._found[key]
        )
        return response, seconds, linker.summary()

    def _events(self, resolver: EventResolver) -> tuple[Corpus, float, Mapping[str, Any]]:
        split, start = self._split, perf_counter()
        resolver.fit(split.train, split.dev, gold_mentions=True)
        seconds = perf_counter() - start
        return resolver.predict(split.test), seconds, resolver.info()


@contextmanager
def _quiet() -> Iterator[list[warnings.WarningMessage]]:
    """Hold back progress, but for an encoder's, and collect warnings, which a worker can't show."""

    def slow(record: logging.LogRecord) -> bool:
        return record.getMessage().startswith("encoding")

    LOGGER.addFilter(slow)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            yield caught
    finally:
        LOGGER.removeFilter(slow)
