"""A scikit-learn classifier in a record: its class and its parameters, as JSON.

A record never names code to import. Only scikit-learn's own classes and ours are made again.
"""

from __future__ import annotations

import inspect
import json
from contextlib import suppress
from functools import cache
from math import isfinite
from typing import Any

import numpy as np

from lowcoref.core.exceptions import warn
from lowcoref.ml.estimators.stored import UntrustedError, from_plain, to_plain


class NotRecordedError(Exception):
    """The record only describes this value, so the user must give it again."""


def to_json(value: Any) -> Any:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not isfinite(value):
        return {"float": str(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list):
        return list(map(to_json, value))
    if isinstance(value, tuple):
        return {"tuple": to_json(list(value))}
    if isinstance(value, dict):
        return {"dict": [to_json(list(item)) for item in value.items()]}
    if _classes().get(type(value).__name__) is type(value):
        parameters = {name: to_json(v) for name, v in value.get_params(deep=False).items()}
        return {"class": type(value).__name__, "parameters": parameters}
    # Such as a splitter, a dtype or a function that a model file may name too.
    with suppress(UntrustedError, TypeError, ValueError):
        if isinstance(plain := to_plain(value), dict):
            return {"listed": json.loads(json.dumps(plain, allow_nan=False))}
    return {"described": repr(value)}


def from_json(value: Any) -> Any:
    match value:
        case list():
            return list(map(from_json, value))
        case {"float": text}:
            return float(text)
        case {"tuple": items}:
            return tuple(from_json(items))
        case {"dict": items}:
            return dict(from_json(items))
        # A pipeline's memory is a folder of pickles, which it would load.
        case {"class": name, "parameters": given} if name in _classes() and not given.get("memory"):
            return _made(_classes()[name], {key: from_json(each) for key, each in given.items()})
        case {"listed": plain}:
            try:
                return from_plain(plain)
            except ValueError:
                raise NotRecordedError from None
        case dict():
            raise NotRecordedError
    return value


def _made(kind: Any, parameters: dict[str, Any]) -> Any:
    """A record lists every parameter, and a later scikit-learn may have dropped some."""
    taken = inspect.signature(kind).parameters
    if gone := [f"{key}={value!r}" for key, value in parameters.items() if key not in taken]:
        warn(f"this scikit-learn's {kind.__name__} has no {', '.join(gone)}, so it runs without")
    return kind(**{key: value for key, value in parameters.items() if key in taken})


@cache
def _classes() -> dict[str, Any]:
    from sklearn.utils import all_estimators

    from lowcoref.ml.c45.estimator import C45Classifier

    return dict(all_estimators()) | {"C45Classifier": C45Classifier}
