"""``lowcoref doubts``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.printing import print_json
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.printable import one_line


@reads_corpus
def doubts(
    corpora: options.Corpora,
    output: Annotated[
        Path | None, options.written(help="Write every doubt to this CSV file.")
    ] = None,
    top: Annotated[int, Option(min=0, help="How many of the strongest doubts to print.")] = 50,
    language: options.Language = None,
    folds: Annotated[int, Option(min=2, help="How many models to train.")] = 5,
    words_only: options.WordsOnly = False,
    seed: options.Seed = 0,
    json: options.Json = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """List the annotations that models of the other documents disagree with most."""
    from lowcoref.diagnosis.doubts import DoubtRow, doubt_rows
    from lowcoref.diagnosis.error_rows import write_rows
    from lowcoref.io import read
    from lowcoref.storage.output import check_output

    corpus = read(corpora, format=format, **reading)
    if output:
        check_output(output, corpora)
    rows = doubt_rows(corpus, language, folds, words_only, seed)
    if output:
        write_rows(rows, output, DoubtRow._fields)
    if json:
        print_json([row._asdict() for row in rows])
    elif output != Path("-"):
        for row in rows[:top]:
            other = f" → “{row.other_text}”" if row.other_text else ""
            place = f"{row.document}, sentence {row.sentence}"
            lines = f"{row.doubt}: “{row.text}”{other} ({place})", row.context, row.reason
            print(f"{row.strength:.2f}", "\n     ".join(map(one_line, lines)))
        print(f"{min(top, len(rows))} of {len(rows)} doubts")
