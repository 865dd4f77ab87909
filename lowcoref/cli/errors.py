"""``lowcoref errors``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def errors(
    key: options.Key,
    response: options.Response,
    output: Annotated[
        Path | None, options.written(help="Write every error to this CSV file.")
    ] = None,
    top: Annotated[int, Option(min=0, help="How many of the costliest errors to print.")] = 10,
    singletons: options.KeepSingletons = True,
    language: options.TypeLanguage = None,
    match: options.EventMatch = "exact",
    sentences: options.EventSentences = "all",
    format: options.Formats = None,
    json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """List a response's errors, with the score that mending each would gain."""
    from lowcoref.cli.key_and_responses import read_sides
    from lowcoref.diagnosis.error_rows import summarise, write_rows
    from lowcoref.diagnosis.errors import judge
    from lowcoref.storage.output import check_output

    if output:
        check_output(output, [key, response])
    gold, system = read_sides(key, [response], format, reading)
    rows = judge(gold, system, singletons, language, match, sentences).errors
    if output:
        write_rows(rows, output)
    if json:
        print_json([row._asdict() for row in rows])
    elif output != Path("-"):
        print_table(["task", "error", "type", "count", "sum of gains"], summarise(rows))
        if costliest := sorted(rows, key=lambda row: -row.gain)[:top]:
            print()
            print_table(
                ["gain", "error", "document", "sentence", "text", "other text"],
                [(r.gain, r.error, r.document, r.sentence, *r.texts) for r in costliest],
            )
