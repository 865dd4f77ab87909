"""Rules as a text that a person can edit, and that `parse` reads back without loss."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from lowcoref.ml.columns import UNKNOWN, Column
from lowcoref.ml.rules.classifiers import RuleClassifier
from lowcoref.ml.rules.rule import Condition, pair_count, percent

FORMAT_VERSION = 1

_GUIDE = """\
lowcoref rules {version}
#
# Change, delete or add rules, and load the file with "lowcoref rules MODEL --load FILE".
# The first rule that a pair meets decides, so put a new rule above the others. One line will do:
#     {example} -> class 1 [90%]
# Class 1 is coreferent. A pair that meets no rule is class 0. A pair can be linked when its
# probability of class 1 reaches {threshold}.
# A pair whose value is unknown fails a condition, unless the condition ends in "or unknown", or in
# "(unknown 40%)", which lets that part of the pair through."""


def export(classifiers: Mapping[str, RuleClassifier], threshold: float) -> str:
    first = next(iter(classifiers.values())).columns[0]
    example = Condition(0, "=", (0,)).show([first])
    lines = [_GUIDE.format(version=FORMAT_VERSION, example=example, threshold=percent(threshold))]
    for name, classifier in classifiers.items():
        lines += ["", f"Model {Column('', (name,)).show(0)}:"] if len(classifiers) > 1 else ["#"]
        lines += [f"# {column.name}: {_domain(column)}" for column in classifier.columns]
        for rule in classifier.rules():
            support = "" if rule.support is None else f"  # support {pair_count(rule.support)}"
            lines += ["", f"Rule {rule.number}:{support}"]
            lines += [*_conditions(rule.conditions, classifier.columns), f"    {rule.conclusion}"]
    return "\n".join(lines) + "\n"


def _domain(column: Column) -> str:
    if column.values is None:
        return "a number"
    return ", ".join(column.show(code) for code in range(len(column.values)))


def _conditions(conditions: Sequence[Condition], columns: Sequence[Column]) -> Iterator[str]:
    for condition in conditions:
        text = condition.show(columns)
        # "= unknown" lets all of the unknown values through, and "!= unknown" none.
        shown = float(condition.unknown == 1 if condition.values else condition.operator == "=")
        if condition.unknown == shown:
            yield f"    {text}"
        else:
            yield f"    {text:<24} ({UNKNOWN} {percent(condition.unknown)})"
    if not conditions:
        yield "    always"
