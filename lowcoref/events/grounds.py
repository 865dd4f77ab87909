"""The reason for a link in plain words: the groups of features that speak most for it."""

from __future__ import annotations

from collections.abc import Mapping

from lowcoref.features.indicators import Columns

_MOST_GROUNDS = 2
_LEAST_LOG_ODDS = 0.05
_PHRASES = {
    "head": "the two words",
    "type": "their types",
    "realis": "their realis",
    "pos": "their parts of speech",
    "exact-match": "the same wording",
    "distance": "nearness",
    "frame": "their frames",
    "syntactic": "the parse",
    "script": "a shared script",
    "arguments": "shared arguments",
    "dependency": "the parse",
    "function-words": "the words between them",
    "mention-types": "the events between them",
    "time-expressions": "time expressions",
    "temporal": "the temporal layer",
    "spelling": "the triggers' forms",
    "neighbours": "the words beside them",
    "context": "shared context",
    "usage": "how the text uses the two words",
    "position": "their places in the text",
    "clusters": "how often and how near they are mentioned",
    "thesaurus": "their meanings",
    "clauses": "their grammar",
    "stages": "their kinds",
    "encoder": "the encoder's reading",
}


def grounds(weights: Mapping[str, float], columns: Columns, pair: int, backward: bool) -> str:
    """``weights`` are what each group adds to the log-odds for one pair, in one direction."""
    ranked = sorted(weights, key=lambda group: -weights[group])
    phrases = {
        _phrase(group, columns, pair, backward): None
        for group in ranked
        if weights[group] >= _LEAST_LOG_ODDS
    }
    return " and ".join([*phrases][:_MOST_GROUNDS]) or "weak evidence"


def _phrase(group: str, columns: Columns, pair: int, backward: bool) -> str:
    if group == "stages":
        kinds = [columns[f"kind.{end}"].show(pair) for end in ("ba" if backward else "ab")]
        return _PHRASES[group] + f" ({', '.join(kinds)})" * ("none" not in kinds)
    if group == "clauses" and columns["form_joint"].values[pair]:
        joint = columns["joint.b"].show(pair)
        if joint in columns["closed_between"].show(pair).split():
            return f'the joining "{joint}"'
    return _PHRASES[group]
