"""``lowcoref corpora``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table

corpora = Typer(help="List and download public corpora.", no_args_is_help=True)

_COLUMNS = ("name", "language", "licence", "description", "citation", "source")


@corpora.command("list")
def _list(json: options.Json = False) -> None:
    """List the catalogue. --json adds each pinned commit and checksum."""
    from lowcoref.io.catalogue.entries import catalogue

    columns = (*_COLUMNS, "commit", "checksum") if json else _COLUMNS
    rows = [[getattr(entry, column) for column in columns] for entry in catalogue().values()]
    if json:
        print_json([dict(zip(columns, row, strict=True)) for row in rows])
    else:
        print_table(columns, rows)


@corpora.command("fetch")
def _fetch(
    name: Annotated[str, Argument(help="A name from the list.")],
    output: Annotated[
        Path | None, Option(help="A new or empty folder. Default: one in your cache.")
    ] = None,
    source: Annotated[
        str | None, Option(help="A mirror of GitHub, or the file or archive already downloaded.")
    ] = None,
) -> None:
    """Download a corpus, check it, and print its folder."""
    from lowcoref.io.catalogue import fetch

    print(fetch(name, output, source=source))
