"""``lowcoref info``."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

from typer import Argument

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table


def info(
    model: Annotated[
        Path | None, Argument(help="A model file. Default: the bundled Dari model.", readable=False)
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Print a model's provenance and settings."""
    import lowcoref

    about = lowcoref.load(model).info()
    if as_json:
        print_json(about)
    else:
        print_table(["setting", "value"], _rows(about))


def _rows(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if isinstance(value, Mapping):
            yield from _rows(value, f"{prefix}{name}.")
        else:
            shown = ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
            yield prefix + name, "none" if shown in ("", None) else str(shown)
