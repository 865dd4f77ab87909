"""From an edited rule file to the classifiers that take the place of a resolver's own."""

from __future__ import annotations

from collections.abc import Mapping

from lowcoref.core.exceptions import warn
from lowcoref.ml.rules.classifiers import RuleClassifier, RuleList
from lowcoref.ml.rules.parse import parse
from lowcoref.ml.rules.reach import unreachable
from lowcoref.storage.files import PathLike


def edited(
    classifiers: Mapping[str, RuleClassifier],
    text: str,
    source: PathLike,
    aliases: Mapping[str, str] | None = None,
) -> dict[str, RuleList]:
    """Parse the rules, and warn of each new or changed one that can never fire."""
    columns = {name: classifier.columns for name, classifier in classifiers.items()}
    lists = {}
    for name, by_line in parse(text, source, columns, aliases).items():
        lines, rules = list(by_line), list(by_line.values())
        before = {rule.show(columns[name]) for rule in classifiers[name].rules()}
        new = [place for place, rule in enumerate(rules) if rule.show(columns[name]) not in before]
        for place in unreachable(rules, new, columns[name]):
            warn(
                f"{source}, line {lines[place]}: this rule never fires, because no pair meets its"
                " conditions, or the rules above take all that do; put a new rule first"
            )
        lists[name] = RuleList(columns[name], rules)
    return lists
