"""``lowcoref pairs``."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def pairs(
    corpora: options.Corpora,
    output: Annotated[
        Path | None, options.written(help="A CSV file to write. Default: print a table.")
    ] = None,
    language: options.Language = None,
    features: Annotated[
        str, Option(help="Sets (ten, extended, paper), groups or features, with commas between.")
    ] = "ten",
    pairs: Annotated[str | None, Option(help="window (default), soon or ng-cardie.")] = None,
    positions: Annotated[
        bool, Option("--positions", help="Add the place of each mention in its document.")
    ] = False,
    words_only: options.WordsOnly = False,
    json: options.Json = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """List the training pairs of a corpus, with their features and labels."""
    import lowcoref
    from lowcoref.cli.printing import print_frame
    from lowcoref.core.exceptions import UsageError
    from lowcoref.core.progress import progress
    from lowcoref.storage.output import check_output

    resolver = lowcoref.Resolver(language, "c45", features, pairs=pairs, words_only=words_only)
    if output is not None:
        if json:
            raise UsageError("--output writes CSV; for JSON, redirect the output of --json")
        check_output(output, [*corpora, language])
    corpus = lowcoref.read(corpora, format=format, **reading)
    frame = resolver.pairs(corpus, positions=positions)
    if output is None:
        print_frame(frame, json)
    else:
        _write_csv(frame, output)
        progress(f"wrote {len(frame)} pairs to {output}")


def _write_csv(frame: Any, path: Path) -> None:
    from lowcoref.storage.output import atomic_file
    from lowcoref.storage.tables import spreadsheet_cell

    texts = {name: frame[name].map(spreadsheet_cell) for name in frame.columns[:3]}
    with atomic_file(path) as temporary:
        # Without the byte-order mark, Excel takes the file for a legacy encoding.
        frame.assign(**texts).to_csv(
            temporary, index=False, encoding="utf-8-sig", errors="replace", compression=None
        )
