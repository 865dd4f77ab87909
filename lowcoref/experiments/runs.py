"""Training and scoring systems on one split. This is the part that a worker does."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from time import perf_counter
from typing import Any

from lowcoref.core.document import Corpus, Document
from lowcoref.core.exceptions import LowcorefError, LowcorefWarning
from lowcoref.core.progress import LOGGER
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
        self._found: dict[float, list[tuple[Document, Found | None]]] = {}

    def run(self, system: System) -> Run:
        try:
            with _quiet() as caught:
                # Otherwise the first system's training time would include loading them.
                for library in ("sklearn.ensemble", "lightgbm") if system.features else ():
                    import_module(library)
                fit = self._events if self._design.events else self._entities
                response, seconds, summary = fit(system)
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

    @cached_property
    def _prepared(self) -> Prepared:
        design, split = self._design, self._split
        prepared = prepare(split.train, split.dev, design.language, design.words_only, design.seed)
        # These are lazy, and must not count towards the first system's training time.
        _ = prepared.train.given, design.gold_mentions or prepared.detection
        return prepared

    def _entities(self, system: System) -> tuple[Corpus, float, Mapping[str, Any]]:
        design, gold = self._design, self._design.gold_mentions
        options: dict[str, Any] = {"words_only": design.words_only, "seed": design.seed}
        resolver = Resolver(
            design.language, system.learner, system.features, **options, **system.options
        )
        prepared, start = self._prepared, perf_counter()
        model = resolver._fit_prepared(prepared, gold)._fitted
        seconds, linker = perf_counter() - start, model.linker
        if model.cutoff not in self._found:
            self._found[model.cutoff] = [
                (document, model.find([document], gold) if is_resolvable(document, gold) else None)
                for document in screened(model, self._split.test, gold)
            ]
        response = Corpus(
            document if found is None else resolved(found, linker.link(found.table))[0]
            for document, found in self._found[model.cutoff]
        )
        return response, seconds, linker.summary()

    def _events(self, system: System) -> tuple[Corpus, float, Mapping[str, Any]]:
        design, split = self._design, self._split
        resolver = EventResolver(
            design.task,
            system.learner,
            None if design.language is None else str(design.language),
            system.features,
            words_only=design.words_only,
            seed=design.seed,
        )
        start = perf_counter()
        resolver.fit(split.train, split.dev, gold_mentions=True)
        seconds = perf_counter() - start
        return resolver.predict(split.test), seconds, resolver.info()


@contextmanager
def _quiet() -> Iterator[list[warnings.WarningMessage]]:
    """Hold back progress, and collect warnings, which a worker has no way to show."""
    nothing = logging.Filter("nothing")
    LOGGER.addFilter(nothing)
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            yield caught
    finally:
        LOGGER.removeFilter(nothing)
