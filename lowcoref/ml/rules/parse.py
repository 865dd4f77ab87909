"""Reading a rule file. The text is parsed by this grammar, and never evaluated.

    file       = ["lowcoref rules" VERSION] {"Model" NAME ":" | rule}
    rule       = ["Rule" [NUMBER] ":"] {condition | "always"} "->" "class" ("0" | "1") ["[" P% "]"]
    condition  = (FEATURE SIGN VALUE {"|" VALUE} | NUMBER "<" FEATURE "<=" NUMBER)
                 ["or unknown" | "(unknown" P% ")"]

Conditions are separated by line ends, commas or "and". A comment starts with ``#``.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from lowcoref.core.exceptions import LowcorefError
from lowcoref.ml.columns import UNKNOWN, Column
from lowcoref.ml.rules.export import FORMAT_VERSION
from lowcoref.ml.rules.rule import BETWEEN, ORDERINGS, Condition, Rule
from lowcoref.ml.rules.tokens import Tokens, loosely
from lowcoref.storage.files import PathLike

_SIGNS = ("=", "!=", *ORDERINGS)
_TRUTHS = {"0": False, "no": False, "false": False, "1": True, "yes": True, "true": True}
_LISTING = re.compile(r"\s*Rule \d+ \(")


@dataclass
class _Draft:
    """A rule whose conclusion is still to come."""

    line: int
    number: int = 0
    conditions: list[Condition] = field(default_factory=list)
    stated: bool = False


def parse(
    text: str,
    source: PathLike,
    models: Mapping[str, Sequence[Column]],
    aliases: Mapping[str, str] | None = None,
) -> dict[str, dict[int, Rule]]:
    """Each model's rules, in order, by the line of their conclusion.

    ``aliases`` gives the column behind any other name that a feature has.
    """
    lines = re.split("\r\n|\r|\n", text)
    if listed := next((n for n, line in enumerate(lines, 1) if _LISTING.match(line)), 0):
        raise LowcorefError(
            "this is the listing, which leaves out how unknown values are shared; write the rules"
            " with `lowcoref rules MODEL --export FILE`, and edit that file",
            source,
            listed,
        )
    reader = _Reader(models, {loosely(k): v for k, v in (aliases or {}).items()})
    for number, line in enumerate(lines, 1):
        reader.read(Tokens(line, source, number))
    reader.require_finished(source)
    if not any(reader.rules.values()):
        raise LowcorefError(
            "holds no rules; `lowcoref rules MODEL --export FILE` writes some", source
        )
    if missing := [name for name in models if name not in reader.rules]:
        raise LowcorefError(f"has no line 'Model {missing[0]}:'; each model needs one", source)
    return {name: _numbered(reader.rules[name]) for name in models}


class _Reader:
    def __init__(self, models: Mapping[str, Sequence[Column]], aliases: Mapping[str, str]) -> None:
        self.models, self.aliases = models, aliases
        self.model = next(iter(models)) if len(models) == 1 else None
        self.rules: dict[str, dict[int, Rule]] = {}
        self.draft: _Draft | None = None

    def read(self, tokens: Tokens) -> None:
        # A user's feature may be called RULE or MODEL; a sign then follows its name.
        keyword = "" if tokens.peek(1) in _SIGNS else tokens.take("lowcoref", "model", "rule")
        if keyword:
            self.require_finished(tokens.source)
        if keyword == "lowcoref":
            _version(tokens)
        elif keyword == "model":
            self._begin_model(tokens)
        elif keyword == "rule":
            number = tokens.number("a number") if tokens.at_number() else 0
            self.draft = _Draft(tokens.line, int(number) if 0 < number < 1e9 else 0)
            tokens.take(":")
        while tokens.peek():
            self._continue_rule(tokens)

    def require_finished(self, source: PathLike) -> None:
        if self.draft is not None:
            message = "the rule that starts here has no conclusion; end it with '-> class 1' or 0"
            raise LowcorefError(message, source, self.draft.line)

    def _begin_model(self, tokens: Tokens) -> None:
        name = _find(tokens.word("a model's name"), list(self.models))
        if name is None:
            tokens.fail(f"the resolver has no such model; it has {', '.join(self.models)}")
        tokens.take(":")
        tokens.end()
        self.model = list(self.models)[name]
        self.rules.setdefault(self.model, {})

    def _continue_rule(self, tokens: Tokens) -> None:
        if self.model is None:
            choices = ", ".join(self.models)
            tokens.fail(
                f"the resolver is specialised; put 'Model NAME:' first, with one of {choices}"
            )
        draft = self.draft = self.draft or _Draft(tokens.line)
        if tokens.take("->"):
            if not draft.stated:
                tokens.fail("the rule has no condition; write 'always' if it is for every pair")
            rule = Rule(draft.number, tuple(draft.conditions), _conclusion(tokens))
            self.rules.setdefault(self.model, {})[tokens.line] = rule
            self.draft = None
        elif not tokens.take(",", "and"):
            if tokens.peek(1) in _SIGNS or not tokens.take("always"):
                draft.conditions.append(_condition(tokens, self.models[self.model], self.aliases))
            draft.stated = True


def _version(tokens: Tokens) -> None:
    tokens.expect("rules")
    version = tokens.number("the format's version")
    if version > FORMAT_VERSION:
        tokens.fail(
            f"has rule format {version:g}, newer than the {FORMAT_VERSION} that this release"
            " reads; upgrade lowcoref"
        )
    tokens.end()


def _conclusion(tokens: Tokens) -> float:
    """The probability of class 1."""
    tokens.expect("class")
    label, confidence = tokens.number("the class, 0 or 1"), 1.0
    if label not in (0, 1):
        tokens.fail(f"the class is 1 (coreferent) or 0, not {label:g}")
    if tokens.take("["):
        confidence = tokens.fraction()
        tokens.expect("]")
    tokens.end()
    return confidence if label else round(1 - confidence, 14)


def _condition(tokens: Tokens, columns: Sequence[Column], aliases: Mapping[str, str]) -> Condition:
    low = None
    if tokens.at_number() and tokens.peek(1) in _SIGNS:
        low = tokens.number("a number")
        tokens.expect("<")
    name, names = tokens.word("a feature"), [column.name for column in columns]
    place = _find(aliases.get(loosely(name), name), names)
    if place is None:
        tokens.fail(f"unknown feature {name[:40]!r}; this model has {', '.join(names)}")
    column = columns[place]
    sign = tokens.expect(*_SIGNS) if low is None else tokens.expect("<=")
    if sign in ORDERINGS:
        if column.values is not None:
            tokens.fail(f"{column.name} is nominal; compare it with = or !=")
        bound = tokens.number(f"a number for {column.name}")
        condition = Condition(place, sign, (bound,))
        if low is not None:
            condition = Condition(place, BETWEEN, (low, bound))
    else:
        condition = _equality(tokens, place, column, sign)
    if tokens.take("or"):
        if not tokens.take(UNKNOWN):
            tokens.expected(f"{UNKNOWN!r} (put | between values, or write two rules)")
        return replace(condition, unknown=1.0)
    if tokens.take("("):
        tokens.expect(UNKNOWN)
        condition = replace(condition, unknown=tokens.fraction())
        tokens.expect(")")
    return condition


def _equality(tokens: Tokens, place: int, column: Column, sign: str) -> Condition:
    values: list[float] = []
    unknown = False
    while True:
        if tokens.take(UNKNOWN):
            unknown = True
        else:
            values += _values(tokens, column)
        if not tokens.take("|"):
            return Condition(place, sign, tuple(values), float(unknown and sign == "="))


def _values(tokens: Tokens, column: Column) -> list[float]:
    """What one word stands for. As in the paper, 0 is a feature's "no", and 1 any kind of yes."""
    if column.values is None:
        return [float(np.float32(tokens.number(f"a number for {column.name}")))]
    word, labels = tokens.word(f"a value of {column.name}"), [str(v) for v in column.values]
    if (code := _find(word, labels)) is not None:
        return [float(code)]
    if loosely(word) in _TRUTHS and (labels == ["0", "1"] or labels[0] == "no"):
        return [*map(float, range(1, len(labels)))] if _TRUTHS[loosely(word)] else [0.0]
    choices = ", ".join([*map(column.show, range(len(labels))), UNKNOWN])
    tokens.fail(f"{column.name} has no value {word[:40]!r}; choose from {choices}")


def _find(word: str, names: list[str]) -> int | None:
    if word in names:
        return names.index(word)
    matches = [place for place, name in enumerate(names) if loosely(name) == loosely(word)]
    return matches[0] if len(matches) == 1 else None


def _numbered(rules: Mapping[int, Rule]) -> dict[int, Rule]:
    """Rules keep their numbers. One that has none, or repeats one, gets a new number."""
    fresh = count(max((rule.number for rule in rules.values()), default=0) + 1)
    taken, numbered = {0}, {}
    for line, rule in rules.items():
        numbered[line] = replace(rule, number=next(fresh)) if rule.number in taken else rule
        taken.add(rule.number)
    return numbered
