"""Resolving a stream of documents on several cores, in order and in bounded memory."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import replace
from itertools import chain, islice
from typing import TypeAlias

from lowcoref.core.document import Document, Link, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.entities.model import Model, batches
from lowcoref.entities.resolver import Resolver
from lowcoref.entities.screening import screened
from lowcoref.storage.archive import State

_Results: TypeAlias = list[tuple[tuple[tuple[Mention, ...], ...], tuple[Link, ...]]]

# With fewer batches than this, starting workers costs more than it saves.
_FEWEST_BATCHES = 4

_model_of_worker: Model


def predictions(
    resolver: Resolver, documents: Iterable[Document], gold_mentions: bool, jobs: int
) -> Iterator[Document]:
    """What `Resolver.predict` gives, one document at a time."""
    model = resolver._fitted
    rest = batches(screened(model, documents, gold_mentions))
    first = list(islice(rest, _FEWEST_BATCHES))
    # An encoder uses every core by itself, and each process would hold a copy of it.
    if jobs == 1 or model.annotator.encoder or len(first) < _FEWEST_BATCHES:
        for batch in chain(first, rest):
            yield from model.resolve(batch, gold_mentions)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(resolver._to_state(),))
    waiting: deque[tuple[list[Document], Future[_Results]]] = deque()

    def oldest() -> Iterator[Document]:
        batch, job = waiting.popleft()
        for document, (chains, links) in zip(batch, job.result(), strict=True):
            yield replace(document, chains=chains, links=links)

    try:
        for batch in chain(first, rest):
            waiting.append((batch, pool.submit(_resolve, list(map(_light, batch)), gold_mentions)))
            if len(waiting) > 2 * jobs:
                yield from oldest()
        while waiting:
            yield from oldest()
    except BrokenExecutor:
        raise LowcorefError("a worker was killed, perhaps for memory; try --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _light(document: Document) -> Document:
    """Without what only its writer needs, which may be large or impossible to send."""
    return replace(document, source=document.source and replace(document.source, kept=None))


def _start(state: State) -> None:
    global _model_of_worker
    # The parent handles Ctrl-C. If it is killed outright, its workers must not stay behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _model_of_worker = Resolver._from_state(state)._fitted


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _resolve(batch: list[Document], gold_mentions: bool) -> _Results:
    resolved = _model_of_worker.resolve(batch, gold_mentions)
    return [(document.chains, document.links) for document in resolved]
