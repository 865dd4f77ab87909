"""``lowcoref stats``."""

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def stats(
    corpora: options.Corpora,
    json: options.Json = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Count a corpus's documents, tokens, mentions and chains."""
    from lowcoref.core.document import Corpus
    from lowcoref.io import iter_documents

    counts = Corpus().stats()
    for document in iter_documents(corpora, format=format, **reading):
        for name, count in Corpus([document]).stats().items():
            counts[name] = counts.get(name, 0) + count
    if json:
        print_json(counts)
    else:
        print_table(["what", "count"], counts.items())
