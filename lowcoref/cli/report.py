"""``lowcoref report``."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lowcoref.cli import options
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def report(
    key: options.Key,
    output: Annotated[Path, options.written(help="The HTML file to write.")],
    responses: Annotated[
        list[Path] | None,
        Argument(metavar="[RESPONSE...]", help="Outputs to show beside the key.", readable=False),
    ] = None,
    singletons: options.KeepSingletons = True,
    language: options.TypeLanguage = None,
    match: options.EventMatch = "exact",
    sentences: options.EventSentences = "all",
    format: options.Formats = None,
    *,
    reading: Reading,
) -> None:
    """Write one offline HTML page of a corpus, with any responses, their scores and errors."""
    from lowcoref.cli.key_and_responses import read_sides
    from lowcoref.report.page import write_report
    from lowcoref.storage.output import check_output

    paths = list(dict.fromkeys(responses or ()))
    check_output(output, [key, *paths])
    corpus, *others = read_sides(key, paths, format, reading)
    names = [path.name or str(path) for path in paths]
    if len(set(names)) < len(names):
        names = list(map(str, paths))
    named = dict(zip(names, others, strict=True))
    write_report(
        corpus,
        named,
        output=output,
        singletons=singletons,
        language=language,
        match=match,
        sentences=sentences,
        key_name=key.name,
    )
