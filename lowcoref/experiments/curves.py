"""Learning curves: the same systems, trained on growing parts of each fold's training documents."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lowcoref.core.document import Documents
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.entities.learners import DEFAULT_LEARNER
from lowcoref.experiments.cross_validation import corpora_of, part_size, splits_of
from lowcoref.experiments.design import Design
from lowcoref.experiments.experiment import carry_out
from lowcoref.experiments.result import Result
from lowcoref.experiments.systems import cross
from lowcoref.storage.files import PathLike


def learning_curve(
    corpus: Documents,
    learners: Any = None,
    features: Any = None,
    *,
    fractions: Iterable[float] = (0.125, 0.25, 0.5, 1.0),
    pairs: str | Iterable[str] | None = None,
    pruning: str | Iterable[str] | None = None,
    decoder: str | Iterable[str] | None = None,
    criterion: str | Iterable[str] | None = None,
    encoder: PathLike | Iterable[PathLike] | None = None,
    test: Documents | None = None,
    dev: Documents | None = None,
    jobs: int | None = None,
    cache: PathLike | None = None,
    **settings: Any,
) -> Result:
    """Measure how the score grows with the training data, to judge how much more to annotate.

    Parameters
    ----------
    corpus : Corpus
    learners, features, pairs, pruning, decoder, criterion, encoder : optional
        As for `compare`. Each system gets a curve. The default learner is ``boosted``.
    fractions : list of float
        The parts of each fold's training documents to learn from. The whole is always added.
    test, dev, jobs, cache, **settings
        As for `compare`, whose settings from ``folds`` to ``seed`` all apply.

    Returns
    -------
    Result
        As from `compare`, with a row for each system and size. Each ``difference`` is from the same
        system on all the data, and ``forecast`` says what doubling the data is likely to add.
    """
    design, corpora = Design(**settings), corpora_of(corpus, test, dev)
    options = {"pairs": pairs, "pruning": pruning, "decoder": decoder, "criterion": criterion}
    learners = DEFAULT_LEARNER if learners is None else learners
    crossed = cross(design, learners, features, encoder, **options)
    shares = _shares(fractions, min(len(split.train) for split in splits_of(design, corpora)))
    systems = [
        replace(
            system,
            name=f"{system.name} {100 * share:.4g}%",
            share=share,
            against=None if share == 1 else f"{system.name} 100%",
            labels={"curve": system.name, **system.labels},
        )
        for system in crossed
        for share in shares
    ]
    return carry_out("curve", design, systems, corpora, jobs, cache)


def _shares(fractions: Iterable[float], documents: int) -> list[float]:
    """In rising order, with one for each number of documents."""
    shares = sorted({*map(float, fractions), 1.0})
    if wrong := [share for share in shares if not 0 < share <= 1]:
        raise UsageError(f"a fraction must lie above 0 and up to 1, as in 0.25, not {wrong[0]:g}")
    by_size = {part_size(documents, share): share for share in shares}
    if len(by_size) < 2:
        raise LowcorefError(
            f"a curve needs two sizes, and these fractions of {documents} training document(s) give"
            " one; use smaller fractions, or more documents"
        )
    return list(by_size.values())
