"""``lowcoref stats``."""

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table


def stats(
    corpora: options.Corpora,
    json: options.Json = False,
    format: options.FormatName = None,
    encoding: options.Encoding = "utf-8",
    level: options.Level = None,
    chain_attribute: options.ChainAttribute = None,
    skip_invalid: options.SkipInvalid = False,
) -> None:
    """Count a corpus's documents, tokens, mentions and chains."""
    from lowcoref.core.document import Corpus
    from lowcoref.io import iter_documents

    counts = Corpus().stats()
    for document in iter_documents(
        corpora,
        format=format,
        encoding=encoding,
        level=level,
        chain_attribute=chain_attribute,
        skip_invalid=skip_invalid,
    ):
        for name, count in Corpus([document]).stats().items():
            counts[name] = counts.get(name, 0) + count
    if json:
        print_json(counts)
    else:
        print_table(["what", "count"], counts.items())
