"""Reading a key and its responses, for the commands that compare them."""

from collections.abc import Sequence
from pathlib import Path

from lowcoref.cli.reading import Reading
from lowcoref.core.document import Corpus, read_as
from lowcoref.core.exceptions import LowcorefError, UsageError
from lowcoref.io import read


def read_sides(
    key: Path, responses: Sequence[Path], formats: str | None, reading: Reading
) -> list[Corpus]:
    """The key, then each response. ``formats`` is one name, or the key's and the responses'."""
    names = [name.strip() or None for name in (formats or "").split(",")]
    if len(names) > 2:
        raise UsageError("--format takes one format, or two: the key's, a comma, the response's")
    sides = [(key, names[0]), *((response, names[-1]) for response in responses)]
    corpora = []
    for path, name in sides:
        corpus = read(path, format=name, **reading)
        if responses and corpus and all(read_as(d, "text") for d in corpus):
            raise LowcorefError(
                "was read as plain text, which marks no chains; give annotated files,"
                " or name their format with --format",
                path,
            )
        corpora.append(corpus)
    return corpora
