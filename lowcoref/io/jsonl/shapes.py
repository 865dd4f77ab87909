"""Checking that a JSON value has the shape that we expect, and freezing its lists into tuples."""

from __future__ import annotations

import json
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

_NAMES = {int: "a whole number", float: "a number", str: "a string", bool: "true or false"}


class ShapeError(Exception):
    """A record that is wrong. Its reader adds the file and the line."""


def shaped(value: Any, shape: Any, key: str) -> Any:
    """``value`` as the type ``shape``: a plain type, a tuple, a dict, a dataclass or an option."""
    if type(value) is shape or shape is Any:
        return value
    if (shape, type(value)) == (float, int) and abs(value) < 1e300:
        return float(value)
    if (shape, type(value)) == (int, float) and value.is_integer():
        return int(value)
    origin, parts = get_origin(shape), get_args(shape)
    if origin is UnionType:
        return None if value is None and NoneType in parts else shaped(value, parts[0], key)
    if origin is tuple and isinstance(value, list):
        if parts[-1] is Ellipsis:
            if {parts[0]}.issuperset(map(type, value)):
                return tuple(value)
            return tuple(shaped(item, parts[0], key) for item in value)
        if len(value) == len(parts):
            return tuple(shaped(item, part, key) for item, part in zip(value, parts, strict=True))
    if origin is dict and isinstance(value, dict):
        return {name: shaped(item, parts[1], key) for name, item in value.items()}
    if isinstance(shape, type) and is_dataclass(shape) and isinstance(value, dict):
        hints, required = _fields(shape)
        if missing := [name for name in required if name not in value]:
            raise ShapeError(f'an entry of "{key}" lacks "{missing[0]}"')
        return shape(
            **{k: shaped(v, hints[k], f"{key}.{k}") for k, v in value.items() if k in hints}
        )
    raise ShapeError(f'"{key}" holds {json.dumps(value)[:40]} where {_describe(shape)} belongs')


@cache
def _fields(shape: Any) -> tuple[dict[str, Any], list[str]]:
    required = [each.name for each in fields(shape) if each.default is each.default_factory]
    return get_type_hints(shape), required


def _describe(shape: Any) -> str:
    if get_origin(shape) is tuple:
        parts = get_args(shape)
        return "a list" if parts[-1] is Ellipsis else f"a list of {len(parts)} values"
    return _NAMES.get(shape, "an object")
