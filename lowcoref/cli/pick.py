"""``lowcoref pick``."""

from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.printing import print_frame
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.exceptions import warn


@reads_corpus
def pick(
    corpora: options.Corpora,
    model: options.ModelFile = None,
    words: Annotated[
        int | None, Option(min=1, help="List only what fits within so many tokens in all.")
    ] = None,
    json: options.Json = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """List the texts to annotate next: those that a model is least sure of."""
    from lowcoref.entities import uncertainty
    from lowcoref.io import iter_documents
    from lowcoref.loading import load_entities

    resolver = load_entities(model)
    language = resolver.info()["language"]
    corpus = iter_documents(corpora, format=format, language=language, prefer_text=True, **reading)
    chosen = uncertainty.pick(corpus, resolver, words)
    if words and chosen.empty:
        warn(f"no document has {words} tokens or fewer; raise --words")
    print_frame(chosen, json)
