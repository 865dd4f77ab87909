"""A table of rules as Zia et al. (2019) print them, one condition a line, with their support."""

from __future__ import annotations

import math
import re
from typing import Any

from lowcoref.ml.rules.rule import pair_count

# A comma within a quoted value does not end a condition.
_CONDITION = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,"])+')


def listing(table: Any, top: int | None = None) -> str:
    """What `Resolver.rules` gave, as text. ``top`` keeps so many rules of each model."""
    blocks = []
    for model, rules in table.groupby("model", sort=False):
        if table["model"].nunique() > 1:
            blocks.append(f"Model {model}:")
        for rule in rules[:top].to_dict("records"):
            premise, _, conclusion = rule["rule"].rpartition(" -> ")
            lines = [*map(str.strip, _CONDITION.findall(premise)), f"-> {conclusion}"]
            blocks.append("\n    ".join([f"Rule {rule['number']} ({_evidence(rule)}):", *lines]))
        if top is not None and len(rules) > top:
            blocks.append(f"... and {len(rules) - top} more")
    return "\n\n".join(blocks)


def _evidence(rule: dict[str, Any]) -> str:
    parts = ["edited" if math.isnan(rule["support"]) else f"support {pair_count(rule['support'])}"]
    if "corpus_support" in rule:
        precision = rule["corpus_precision"]
        right = "" if math.isnan(precision) else f", precision {precision:.1f}%"
        parts.append(f"on the corpus: support {pair_count(rule['corpus_support'])}{right}")
    return "; ".join(parts)
