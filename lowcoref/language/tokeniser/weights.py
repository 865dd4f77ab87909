"""A yes-or-no decision as a logistic regression over named cues, which a person can read."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp
from typing import TypeAlias

Cues: TypeAlias = tuple[str, ...]
Weights: TypeAlias = Mapping[str, float]
"""What each cue adds to the log odds of yes. With no weights, the answer is no."""

_BIAS = "(always)"


def probability(weights: Weights, cues: Iterable[str]) -> float:
    if not weights:
        return 0.0
    odds = weights[_BIAS] + sum(weights.get(cue, 0.0) for cue in cues)
    return 1 / (1 + exp(min(-odds, 50)))


def fit_weights(examples: Counter[tuple[Cues, bool]], freedom: float, yes: float = 1) -> Weights:
    """From counted examples. ``freedom`` is scikit-learn's C, and a yes weighs ``yes`` noes.

    A cue that is seen once is left out, so that no boundary is learned from one mention alone.
    """
    if sum(count for (_, answer), count in examples.items() if answer) < 2:
        return {}
    if all(answer for _, answer in examples):
        return {_BIAS: 3.0}
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    seen: Counter[str] = Counter()
    for (cues, _), count in examples.items():
        for cue in cues:
            seen[cue] += count
    columns = DictVectorizer()
    rows = [{cue: 1 for cue in cues if seen[cue] > 1} | {_BIAS: 1} for cues, _ in examples]
    matrix = columns.fit_transform(rows)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model = LogisticRegression(C=freedom, solver="liblinear", fit_intercept=False, random_state=0)
    counts = [count * (yes if answer else 1) for (_, answer), count in examples.items()]
    # scikit-learn 1.10 deprecates C and this solver, and the earlier ones lack what replaces them.
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        model.fit(matrix, [answer for _, answer in examples], sample_weight=counts)
    found = zip(columns.feature_names_, model.coef_[0].round(2).tolist(), strict=True)
    return {cue: weight for cue, weight in found if abs(weight) >= 0.05 or cue == _BIAS}
