"""Rules against annotated pairs: how many each covers, and which it gets right and wrong.

A rule's support is the number of pairs that it covers, and its precision the part of them that
are of its class. A pair with an unknown value counts in parts towards several rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Mention
from lowcoref.core.excerpts import excerpt
from lowcoref.entities.linkers.linker import Example, Linker
from lowcoref.entities.pairs import corefer
from lowcoref.ml.rules.classifiers import RuleClassifier

if TYPE_CHECKING:
    import pandas as pd

    from lowcoref.features.definition import Feature
    from lowcoref.ml.estimators.classifier import PairClassifier

_PAIR_COLUMNS = {
    "model": object,
    "rule": int,
    "document": object,
    "antecedent": object,
    "anaphor": object,
    "class": int,
    "coreferent": bool,
    "right": bool,
    "share": float,
    "context": object,
}


@runtime_checkable
class ClassifierLinker(Protocol):
    """A linker that is built on pair classifiers."""

    threshold: float

    @property
    def features(self) -> tuple[Feature, ...]: ...

    def classifiers(self) -> dict[str, PairClassifier]: ...

    def with_classifiers(self, classifiers: Mapping[str, PairClassifier]) -> Linker: ...

    def judged(self, example: Example) -> dict[str, tuple[Array, Array, Array]]: ...


def rule_table(
    linker: ClassifierLinker,
    classifiers: Mapping[str, RuleClassifier],
    examples: Sequence[Example] | None,
) -> pd.DataFrame:
    import pandas as pd

    found = {name: np.zeros((len(c.rules()), 2)) for name, c in classifiers.items()}
    for name, example, i, j, place, part in _firings(linker, classifiers, examples or ()):
        np.add.at(found[name], (place, corefer(example.entity, i, j).astype(int)), part)
    rows = []
    for name, classifier in classifiers.items():
        for rule, counts in zip(classifier.rules(), found[name], strict=True):
            support, coreferent = np.array([rule.support, rule.coreferent], dtype=float)
            right = coreferent if rule.label else support - coreferent
            rows.append(
                {
                    "model": name,
                    "number": rule.number,
                    "rule": rule.show(classifier.columns),
                    "class": rule.label,
                    "probability": rule.probability,
                    "support": support,
                    "precision": _precision(right, support),
                    "corpus_support": counts.sum(),
                    "corpus_precision": _precision(counts[rule.label], counts.sum()),
                }
            )
    table = pd.DataFrame(rows)
    return table.drop(columns=["corpus_support", "corpus_precision"] if examples is None else [])


def pair_table(
    linker: ClassifierLinker,
    classifiers: Mapping[str, RuleClassifier],
    examples: Sequence[Example],
    number: int | None,
) -> pd.DataFrame:
    """The pairs that the rule of this number covers, or that any rule does."""
    import pandas as pd

    rows = []
    for name, example, i, j, place, part in _firings(linker, classifiers, examples):
        rules, table = classifiers[name].rules(), example.table
        document, label = table.text.document, corefer(example.entity, i, j).tolist()
        wanted = np.array([number in (None, rule.number) for rule in rules], dtype=bool)
        texts = [document.text_of(mention) for mention in table.mentions]
        spans = [Mention(mention.start, mention.end) for mention in table.mentions]
        order = np.lexsort((place, i, j))
        for k in order[wanted[place[order]]]:
            rule = rules[place[k]]
            pair = (document.name, texts[i[k]], texts[j[k]])
            verdict = (rule.label, label[k], rule.label == label[k], part[k])
            context = excerpt(document, [spans[i[k]], spans[j[k]]])
            rows.append((name, rule.number, *pair, *verdict, context))
    return pd.DataFrame(rows, columns=list(_PAIR_COLUMNS)).astype(_PAIR_COLUMNS)


def _firings(
    linker: ClassifierLinker, classifiers: Mapping[str, RuleClassifier], examples: Sequence[Example]
) -> Iterator[tuple[str, Example, Array, Array, Array, Array]]:
    """For each document and model: antecedents, anaphors, the rules' places and their parts."""
    for example in examples:
        judged = linker.judged(example)
        for name, classifier in classifiers.items():
            anaphor, antecedent, X = judged[name]
            row, place, part = classifier.fire(X)
            yield name, example, antecedent[row], anaphor[row], place, part


def _precision(right: float, support: float) -> float:
    return 100 * right / support if support > 0 else np.nan
