"""Fuzz one reader with atheris (``pip install atheris``). This is not part of CI.

    python fuzz/readers.py conll|corefud|jsonl|mmax2|sacr|table|webanno [-max_total_time=40]

Bad input may raise `LowcorefError` and nothing else. Whatever is read must also be written, and
read back with as many words. For MMAX2, the input is the level of coreference markables.
"""

import contextlib
import sys
import tempfile
import warnings
from itertools import cycle
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["lowcoref"]):
    from lowcoref.core.document import Document, EmptyNode, Mention
    from lowcoref.core.exceptions import LowcorefError
    from lowcoref.io import read, write
    from lowcoref.io.registry import formats

    formats()

SEED = Document.from_sentences([["A", "b c", "d", "."], ["E", "f"]], name="seed").with_chains(
    [
        [Mention(0, 2, gaps=((1, 1),), head=2), Mention(4, 4, attributes={"etype": "x"})],
        [Mention(1, 2), Mention(5, 4, empty_nodes=(EmptyNode(1, 1, 1),))],
    ]
)


def main(format: str, folder: Path) -> None:
    warnings.simplefilter("ignore")
    source = folder / "input"
    write(SEED, source, format)
    inner = {"mmax2": "Markables/seed_coref_level.xml", "sacr": "seed.sacr", "webanno": "seed.tsv"}
    file = source / inner.get(format, "")
    (folder / "seeds").mkdir()
    (folder / "seeds" / "seed").write_bytes(file.read_bytes())
    outputs = cycle(["conll", "corefud", "jsonl", "mmax2", "sacr", "webanno"])

    def check(content: bytes) -> None:
        file.write_bytes(content)
        corpus = None
        with contextlib.suppress(LowcorefError):
            corpus = read(source, format=format)
        if corpus:
            output = next(outputs)
            write(corpus, folder / output, output)
            assert read(folder / output).stats()["tokens"] == corpus.stats()["tokens"]

    atheris.Setup([sys.argv[0], str(folder / "seeds"), *sys.argv[2:]], check)
    atheris.Fuzz()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
