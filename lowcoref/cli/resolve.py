"""``lowcoref resolve``."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.reading import Reading, reads_corpus

_T = TypeVar("_T")


@reads_corpus
def resolve(
    inputs: options.Inputs = None,
    output: Annotated[
        Path, Option(help="A file, or a folder for the annotation tools. Default: standard output.")
    ] = Path("-"),
    model: options.ModelFile = None,
    gold_mentions: options.GoldMentions = False,
    to: options.ToOrText = None,
    force: options.Force = False,
    unique_names: options.UniqueNames = False,
    jobs: Annotated[
        int | None, Option(min=1, help="Processes for a large input. Default: the cores, up to 4.")
    ] = None,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Find the coreference chains of plain text or of tokenised documents."""
    from lowcoref.entities.workers import predictions
    from lowcoref.io import iter_documents, write
    from lowcoref.loading import load_entities
    from lowcoref.storage.inputs import note_output

    note_output(output)
    resolver = load_entities(model)
    documents = iter_documents(
        options.given_or_piped(inputs),
        format=format,
        language=resolver.info()["language"],
        prefer_text=not gold_mentions,
        **reading,
    )
    to = options.text_on_a_terminal(to, output)
    jobs = jobs or min(os.cpu_count() or 1, 4)
    resolved = _counted(predictions(resolver, documents, gold_mentions, jobs))
    write(resolved, output, to, force=force, unique_names=unique_names)


def _counted(documents: Iterable[_T]) -> Iterator[_T]:
    from time import monotonic

    from lowcoref.core.progress import progress

    last = monotonic()
    for count, document in enumerate(documents, 1):
        yield document
        if monotonic() - last > 5:
            progress(f"resolved {count} documents")
            last = monotonic()
