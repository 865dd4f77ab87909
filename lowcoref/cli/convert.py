"""``lowcoref convert``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lowcoref.cli import options


def convert(
    corpora: options.Corpora,
    output: Annotated[
        Path, Option(help="A file, or a folder for mmax2 and brat. - is standard output.")
    ],
    to: options.To = None,
    format: options.FormatName = None,
    encoding: options.Encoding = "utf-8",
    level: options.Level = None,
    chain_attribute: options.ChainAttribute = None,
    language: Annotated[
        str | None, Option(help="The code that chooses the tokeniser for plain text.")
    ] = None,
    skip_invalid: options.SkipInvalid = False,
) -> None:
    """Write a corpus as mmax2, conll, corefud, jsonl, tbf, brat or table."""
    from lowcoref.io import iter_documents, write

    documents = iter_documents(
        corpora,
        format=format,
        encoding=encoding,
        level=level,
        chain_attribute=chain_attribute,
        language=language,
        skip_invalid=skip_invalid,
    )
    write(documents, output, to)
