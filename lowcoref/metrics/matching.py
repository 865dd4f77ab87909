"""Which response mention stands for which key mention, as in the CorefUD scorer 1.2.

The pairing is one to one, and is made in three rounds, each among the mentions still free:

1. Zeros of one sentence, by 10 × the F-score of their (parent, relation) pairs plus the F-score of
   their parents. Linear zero matching skips this round.
2. Identical mentions. Under head matching their heads must agree too.
3. The pairing with the greatest sum of |key ∩ response| / |key|, among pairs with the same head
   (head matching) or with key head ∈ response ⊆ key (partial matching).
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set

from lowcoref.metrics.assignment import best_assignment, is_one_to_one
from lowcoref.metrics.counts import ratio
from lowcoref.metrics.nodes import Span
from lowcoref.metrics.profiles import Match, Profile, ZeroMatch

_DENSE_CELLS = 4_000_000


def match_spans(key: Sequence[Span], response: Sequence[Span], profile: Profile) -> dict[int, int]:
    """For each matched position in ``key``, its position in ``response``."""
    matched: dict[int, int] = {}

    def pair(
        key_index: Callable[[Span], Hashable],
        response_index: Callable[[Span], Iterable[Hashable]],
        weigh: Callable[[Span, Span], float],
        zeros_only: bool = False,
    ) -> None:
        rows = _free(key, matched.keys(), zeros_only)
        columns = _free(response, set(matched.values()), zeros_only)
        waiting: dict[Hashable, list[int]] = {}
        for row, k in enumerate(rows):
            waiting.setdefault(key_index(key[k]), []).append(row)
        weights = {
            (row, column): weight
            for column, r in enumerate(columns)
            for index in response_index(response[r])
            for row in waiting.get(index, ())
            if (weight := weigh(key[rows[row]], response[r])) > 0
        }
        chosen = _assign(weights, len(rows), len(columns))
        matched.update((rows[row], columns[column]) for row, column in chosen)

    if profile.zero_match is ZeroMatch.DEPENDENT:
        pair(lambda k: k.head[1], lambda r: [r.head[1]], _dependency_agreement, zeros_only=True)
    taken = set(matched.values())
    same = identical(key, response, profile.match is Match.HEAD)
    matched.update({k: r for k, r in same.items() if k not in matched and r not in taken})
    if profile.match is Match.HEAD:
        pair(lambda k: k.head, lambda r: [r.head], _coverage)
    elif profile.match is Match.PARTIAL:
        pair(
            lambda k: k.head, lambda r: r.nodes, lambda k, r: r.nodes <= k.nodes and _coverage(k, r)
        )
    return matched


def identical(key: Sequence[Span], response: Sequence[Span], by_head: bool) -> dict[int, int]:
    """As `match_spans`, for the mentions with the same nodes and, if ``by_head``, the same head."""
    position = {span.nodes: r for r, span in enumerate(response)}
    return {
        k: r
        for k, span in enumerate(key)
        if (r := position.get(span.nodes)) is not None
        and (not by_head or span.head == response[r].head)
    }


def _free(spans: Sequence[Span], taken: Set[int], zeros_only: bool) -> list[int]:
    free = (i for i, span in enumerate(spans) if i not in taken and (span.zero or not zeros_only))
    return sorted(free, key=lambda i: spans[i].order)


def _coverage(key: Span, response: Span) -> float:
    return len(key.nodes & response.nodes) / len(key.nodes)


def _dependency_agreement(key: Span, response: Span) -> float:
    first, second = (set(span.zero.dependencies if span.zero else ()) for span in (key, response))
    return 10 * _f_score(first, second) + _f_score({p for p, _ in first}, {p for p, _ in second})


def _f_score(first: Set[Hashable], second: Set[Hashable]) -> float:
    return ratio(2 * len(first & second), len(first) + len(second))


def _assign(
    weights: Mapping[tuple[int, int], float], rows: int, columns: int
) -> Iterable[tuple[int, int]]:
    if is_one_to_one(weights) or rows * columns > _DENSE_CELLS:
        return best_assignment(dict(sorted(weights.items()))).items()
    # Equally good pairings can give different scores. The reference scorer leaves that choice to
    # SciPy on the whole table, so only the same call on the same table gives the same score.
    import numpy as np
    from scipy.optimize import linear_sum_assignment

    costs = np.zeros((rows, columns))
    for cell, weight in weights.items():
        costs[cell] = -weight
    chosen = zip(*(side.tolist() for side in linear_sum_assignment(costs)), strict=True)
    return [(row, column) for row, column in chosen if (row, column) in weights]
