"""``lowcoref convert``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def convert(
    corpora: options.Corpora,
    output: Annotated[
        Path,
        options.written(help="A file, or a folder for the annotation tools. - is standard output."),
    ],
    to: options.To = None,
    force: options.Force = False,
    unique_names: options.UniqueNames = False,
    format: options.FormatName = None,
    language: Annotated[
        str | None, Option(help="The code that chooses the tokeniser for plain text.")
    ] = None,
    *,
    reading: Reading,
) -> None:
    """Write a corpus as mmax2, conll, corefud, jsonl, webanno, sacr, tbf, brat or table."""
    from lowcoref.core.exceptions import warn
    from lowcoref.io import iter_documents, write
    from lowcoref.storage.output import refuse_overwrite

    if language and (Path(language) / "pack.toml").is_file():
        refuse_overwrite(output, [language])
        warn(
            f"convert takes a language's code, and does not read the pack {language};"
            " `resolve --untrained --language` cuts text as a pack says"
        )
    documents = iter_documents(corpora, format=format, language=language, **reading)
    write(documents, output, to, force=force, unique_names=unique_names)
