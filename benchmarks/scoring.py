"""How fast scoring is, on single documents of 50,000 mentions: python benchmarks/scoring.py

It also holds the runs on WikiCoref, ours and scorch's, that peers.py compares.
"""

import random
import re
import sys
import tempfile
import time
import warnings
from pathlib import Path

from common import data
from processes import LOWCOREF, Cost, print_header, print_row, run

import lowcoref

MENTIONS = 50_000


def wikicoref_files() -> tuple[Path, Path]:
    folder = data("mmax2", "wikicoref", "Evaluation")
    return folder / "key-OntoNotesScheme", folder / "dcoref-OntoNotesScheme"


def ours_on_wikicoref() -> Cost:
    return run([*LOWCOREF, "score", *wikicoref_files()], repeats=5)


def scorch_on_wikicoref(scorch: str) -> tuple[Cost, Cost]:
    """Its whole route from CoNLL (its converter on each file, then its scorer), and the scorer."""
    python = Path(scorch).resolve().with_name("python")
    converter = [python if python.exists() else sys.executable, "-m", "scorch.conll"]
    with tempfile.TemporaryDirectory() as temporary:
        folders, costs = [Path(temporary, side) for side in ("key", "response")], []
        for folder, path in zip(folders, wikicoref_files(), strict=True):
            # The converter fails on WikiCoref's bare titles, so they are mended for it, untimed.
            text = re.sub(r"(#begin document) (.*)", r"\1 (\2);", path.read_text("utf-8"))
            folder.with_suffix(".conll").write_text(text, "utf-8")
            folder.mkdir()
            costs.append(run([*converter, folder.with_suffix(".conll"), folder]))
        costs.append(run([scorch, *folders]))
    wall, cpu = sum(cost.wall for cost in costs), sum(cost.cpu for cost in costs)
    return Cost(wall, cpu, max(cost.megabytes for cost in costs)), costs[-1]


def seconds_on_read_wikicoref() -> float:
    sides = [lowcoref.read(path) for path in wikicoref_files()]
    return min(seconds_to_score(*sides) for _ in range(3))


def long_documents(mentions=MENTIONS):
    """Keys and responses, by name. In all but the first, the chains form one connected group."""
    generator = random.Random(0)

    def document(labels):
        chains = {}
        for position, label in enumerate(labels):
            chains.setdefault(label, []).append((position, position))
        return lowcoref.Document.from_sentences([["w"] * mentions], chains.values())

    def shuffled(size):
        return generator.sample([i // size for i in range(mentions)], mentions)

    def scattered(chains):
        return [generator.randrange(chains) for _ in range(mentions)]

    key = [i // 5 for i in range(mentions)]
    noisy = [label if generator.random() < 0.8 else -label - 1 for label in key]
    cases = {
        "chains of 5, a fifth split off": (key, noisy),
        "chains of 2, each shifted by one": (
            [i // 2 for i in range(mentions)],
            [(i + 1) // 2 for i in range(mentions)],
        ),
        "chains of 5, linked at random": (key, shuffled(5)),
        "10,000 chains of mixed sizes, at random": (scattered(10_000), scattered(10_000)),
        "1,000 chains of mixed sizes, at random": (scattered(1000), scattered(1000)),
        "one chain for everything": (key, [0] * mentions),
    }
    return {name: tuple(map(document, sides)) for name, sides in cases.items()}


def seconds_to_score(key, response, profile="conll") -> float:
    start = time.process_time()
    lowcoref.score(key, response, profile=profile)
    return time.process_time() - start


def slowest_long_document() -> float:
    return max(seconds_to_score(*sides) for sides in long_documents().values())


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    print_header(f"One document of {MENTIONS:,} mentions", "`conll`", "`corefud`")
    for name, sides in long_documents().items():
        print_row(name, *(f"{seconds_to_score(*sides, p):.2f} s" for p in ("conll", "corefud")))


if __name__ == "__main__":
    main()
