"""Tables and JSON on standard output."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Mapping, Sequence

from lowcoref.report.terminal import plain as plain


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], digits: Mapping[str, int] | None = None
) -> None:
    """Print aligned columns, never cropped, with two decimals or a column's ``digits``."""
    from rich.cells import cell_len

    values = [list(row) for row in rows]
    numeric = [
        all(isinstance(row[i], int | float | None) for row in values) for i in range(len(header))
    ]
    places = [(digits or {}).get(name, 2) for name in header]
    lines = [list(map(_cell, row, places)) for row in (header, *values)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        padding = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = zip(line, padding, numeric, strict=True)
        text = "  ".join(pad + cell if right else cell + pad for cell, pad, right in cells)
        sys.stdout.write(text.rstrip() + "\n")


def _cell(value: object, digits: int) -> str:
    if value is None or value != value:
        return "-"
    return (
        f"{value:.{digits}f}" if isinstance(value, float) else plain(" ".join(str(value).split()))
    )
