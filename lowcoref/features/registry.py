"""Every feature of a pair of mentions by name, and the sets and groups that stand for several."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.features import encoder, extended, lexical, paper, semantic, syntactic
from lowcoref.features.definition import Feature, first_line, select
from lowcoref.features.user import UserFunction

if TYPE_CHECKING:
    from lowcoref.mentions.table import MentionTable

__all__ = ["Feature", "compute", "expand", "feature", "lookup"]

_F = TypeVar("_F", bound=Callable[..., Any])

# In the order of the paper's Table 1.
_TEN = (
    lexical.distance,
    syntactic.is_pronoun,
    lexical.string_match,
    syntactic.demonstrative_np,
    lexical.number_agreement,
    semantic.semantic_compatibility,
    lexical.gender_agreement,
    syntactic.is_proper_noun,
    syntactic.appositive,
    semantic.alias,
)
_SETS: dict[str, tuple[Feature, ...]] = {
    "ten": _TEN,
    "extended": (*_TEN, *extended.FEATURES),
    "paper": paper.FEATURES,
}
_BUILT_IN = {m.name: m for members in (*_SETS.values(), encoder.FEATURES) for m in members}
_PAIR_COLUMNS = ("document", "antecedent", "anaphor", "label")
_USERS: dict[str, Feature] = {}


def expand(features: str | Iterable[str | Callable[..., Any]]) -> tuple[str, ...]:
    """The feature names that these names, sets, groups or functions stand for. See `select`."""
    names = select(features, lambda name: [member.name for member in _members(name)])
    if not names:
        raise UsageError(f"no feature was given; choose from {_choices()}")
    shown: dict[str, str] = {}
    for member in lookup(names):
        if (other := shown.setdefault(member.short, member.name)) != member.name:
            raise UsageError(
                f"{other} and {member.name} are both {member.short} in rules; drop one"
            )
    return tuple(_UserName(name) if name in _USERS else name for name in names)


def lookup(names: Iterable[str]) -> tuple[Feature, ...]:
    """The features that a model names."""
    known = _BUILT_IN | _USERS
    wanted = list(names)
    if missing := [repr(name) for name in wanted if name not in known]:
        raise LowcorefError(
            f"the model uses the feature {', '.join(missing)}, which is not registered; in Python,"
            " run the code that defines it with @lowcoref.feature, and then load the model"
        )
    return tuple(known[name] for name in wanted)


def compute(names: Sequence[str], table: MentionTable, antecedent: Array, anaphor: Array) -> Array:
    """A row for each pair and a column for each feature, with NaN for unknown."""
    matrix = np.empty((len(anaphor), len(names)), dtype=np.float32, order="F")
    if len(anaphor):
        for column, member in enumerate(lookup(names)):
            matrix[:, column] = member.function(table, antecedent, anaphor)
    return matrix


@overload
def feature(function: _F, /) -> _F: ...
@overload
def feature(
    *, group: str = ..., labels: Sequence[str] | None = ..., per_pair: bool = ...
) -> Callable[[_F], _F]: ...
def feature(
    function: Callable[..., Any] | None = None,
    /,
    *,
    group: str = "user",
    labels: Sequence[str] | None = None,
    per_pair: bool = False,
) -> Any:
    """Register a function of ``(antecedent, anaphor)`` as a feature, under the function's name.

    Each argument has the attributes ``text``, ``key``, ``head``, ``first``, ``last``, ``before``,
    ``after``, ``tag``, ``kind``, ``number``, ``gender``, ``semantic_class`` (strings) and
    ``person``, ``start``, ``end``, ``length``, ``sentence``, ``index`` (integers). Each is a NumPy
    array with a value for every pair, and the function returns such an array, with NaN for
    unknown. Defining the function again replaces the feature.

    Parameters
    ----------
    group : str
        The group that it joins, for ablation and for specialised models.
    labels : sequence of str, optional
        Makes it nominal. The function then returns these labels, or their positions.
    per_pair : bool
        Call the function once for each pair, with plain strings and integers. That is far slower,
        and allows any Python. It may return None for unknown.

    Examples
    --------
    >>> @lowcoref.feature
    ... def same_first_word(antecedent, anaphor):
    ...     return antecedent.first == anaphor.first
    >>> resolver = lowcoref.Resolver(learner="c45", features=["ten", "same_first_word"])
    """
    values = None if labels is None else _checked_labels(labels)

    def register(function: _F) -> _F:
        name = getattr(function, "__name__", "")
        if not name.isidentifier():
            raise UsageError(
                "a feature takes its function's name; write @lowcoref.feature above a def"
            )
        _check_free(name, group)
        column = UserFunction(function, values, per_pair)
        _install(Feature(name, name.upper(), group, values, first_line(function), column))
        return function

    return register if function is None else register(function)


class _UserName(str):
    """The name of a user's feature. Pickled for a worker, it takes the feature with it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _install, (_USERS[self],)


def _install(member: Feature) -> _UserName:
    _USERS[member.name] = member
    return _UserName(member.name)


def _checked_labels(labels: Sequence[str]) -> tuple[str, ...]:
    """Labels are written in rules, which are read back."""
    values = tuple(labels)
    words = all(isinstance(label, str) and re.fullmatch(r"\w[\w-]*", label) for label in values)
    if isinstance(labels, str) or not words or len({*values, "unknown"}) <= len(values):
        raise UsageError(
            f"labels={labels!r} must list distinct words of letters, digits and hyphens;"
            " for 'unknown', return None or NaN"
        )
    return values


def _check_free(name: str, group: str) -> None:
    """Refuse a name that would make a list of features, or a rule, ambiguous."""
    others = [member for member in (*_BUILT_IN.values(), *_USERS.values()) if member.name != name]
    taken = {*_SETS, *_BUILT_IN, *_PAIR_COLUMNS, group, *(member.group for member in others)}
    if name in taken or any(name.upper() in (m.short, m.name.upper()) for m in others):
        raise UsageError(f"{name!r} names a feature, set, group or column; rename the function")
    if group in _SETS or any(group == member.name for member in others):
        raise UsageError(f"{group!r} already names a feature or a set; choose another group")


def _members(name: str) -> tuple[Feature, ...]:
    known = (*_BUILT_IN.values(), *_USERS.values())
    found = _SETS.get(name) or tuple(m for m in known if name in (m.name, m.group))
    # A short name stands for one of the ten, and not for the paper's feature of that name.
    found = found or tuple(m for m in known if name == m.short)[:1]
    if not found:
        raise UsageError(
            f"unknown feature {name!r}; register it with @lowcoref.feature, or choose from"
            f" {_choices()}"
        )
    return found


def _choices() -> str:
    known = _BUILT_IN | _USERS
    groups = dict.fromkeys(member.group for member in known.values())
    return (
        f"the sets {', '.join(_SETS)}; the groups {', '.join(groups)};"
        f" the features {', '.join(known)}"
    )
