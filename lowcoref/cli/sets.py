"""``lowcoref sets``."""

from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.printing import print_frame
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def sets(
    corpora: options.Corpora,
    train_fraction: Annotated[
        float, Option(help="The part of each document's mentions to train on.")
    ] = 0.8,
    types: Annotated[
        bool, Option("--types", help="Also use the annotated mention type, as the paper does.")
    ] = False,
    seed: options.Seed = 0,
    format: options.FormatName = None,
    json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """Test the Dari paper's set-number classifier, and print its Table 5."""
    from lowcoref.core.progress import progress
    from lowcoref.entities.set_numbers import set_number_report
    from lowcoref.io import read

    corpus = read(corpora, format=format, **reading)
    report = set_number_report(corpus, train_fraction=train_fraction, types=types, seed=seed)
    # Right-to-left text goes last, where it cannot disturb the columns.
    print_frame(report[[*report.columns.drop("first_mention"), "first_mention"]], json)
    progress("these are not coreference scores: set numbers do not carry over to a new document")
