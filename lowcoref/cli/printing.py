"""Tables and JSON on standard output."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lowcoref.core.printable import one_line, padded


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], digits: Mapping[str, int] | None = None
) -> None:
    """Print aligned columns, never cropped, with two decimals or a column's ``digits``."""
    values = [list(row) for row in rows]
    numeric = [
        all(isinstance(row[i], int | float | None) for row in values) for i in range(len(header))
    ]
    places = [(digits or {}).get(name, 2) for name in header]
    lines = [list(map(_cell, row, places)) for row in (header, *values)]
    for line in zip(*map(padded, zip(*lines, strict=True), numeric), strict=True):
        print("  ".join(line).rstrip())


def _cell(value: object, digits: int) -> str:
    if value is None or value != value:
        return "-"
    return f"{value:.{digits}f}" if isinstance(value, float) else one_line(str(value))


def records(frame: Any) -> Any:
    """The rows as dictionaries of JSON values, with None for what is missing."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def print_frame(frame: Any, json: bool = False) -> None:
    if json:
        print_json(records(frame))
    else:
        print_table(list(frame.columns), (list(row.values()) for row in records(frame)))
