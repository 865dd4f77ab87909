"""``lowcoref resolve``."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.exceptions import UsageError

_T = TypeVar("_T")


@reads_corpus
def resolve(
    inputs: options.Inputs = None,
    output: Annotated[
        Path,
        options.written(
            help="A file, or a folder for the annotation tools. Default: standard output."
        ),
    ] = Path("-"),
    model: options.ModelFile = None,
    encoder: options.EncoderOfModel = None,
    untrained: Annotated[
        bool,
        Option("--untrained", help="Use no model: mark repeated names and phrases to correct."),
    ] = False,
    language: Annotated[
        str | None, Option(help="With --untrained: a pack's code or folder, for its pronouns.")
    ] = None,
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
    from lowcoref.core.document import Corpus, Document
    from lowcoref.io import iter_documents, write
    from lowcoref.io.manifest import leave_receipt

    if untrained and (model or encoder or gold_mentions):
        raise UsageError(
            "--untrained finds its own mentions; leave out --model, --encoder and --gold-mentions"
        )
    if language and not untrained:
        raise UsageError("--language goes with --untrained; a model holds its own language")
    paths = options.given_or_piped(inputs)
    read = partial(iter_documents, paths, format=format, prefer_text=not gold_mentions, **reading)
    resolved: Iterable[Document]
    if untrained:
        from lowcoref.entities.untrained import pack_for, suggestions

        pack = pack_for(language)
        resolved = suggestions(Corpus(read(language=pack.code or None)), pack)
    else:
        from lowcoref.entities.workers import predictions
        from lowcoref.loading import load_entities

        resolver = load_entities(model, encoder)
        documents = read(language=resolver.info()["language"])
        jobs = jobs or min(os.cpu_count() or 1, 4)
        resolved = _counted(predictions(resolver, documents, gold_mentions, jobs))
    to = options.text_on_a_terminal(to, output)
    write(resolved, output, to, force=force, unique_names=unique_names)
    leave_receipt(output, paths)


def _counted(documents: Iterable[_T]) -> Iterator[_T]:
    from time import monotonic

    from lowcoref.core.progress import progress

    last = monotonic()
    for count, document in enumerate(documents, 1):
        yield document
        if monotonic() - last > 5:
            progress(f"resolved {count} documents")
            last = monotonic()
