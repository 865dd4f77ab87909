"""How fast scoring is: the whole command on WikiCoref, and single documents of 50,000 mentions.

    python benchmarks/scoring.py

With scorch on the PATH (``pip install scorch``), it is timed on the same work. Its input is
converted beforehand, so its time leaves out the reading of CoNLL files, and ours does not.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import dataclass
from pathlib import Path

from common import data

import lowcoref

MENTIONS = 50_000
# A child's peak memory starts at its parent's, so a small process stands between.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def run(command, repeats=3) -> Cost:
    """The cheapest of several runs of a whole process."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *command]
    costs = [Cost(*map(float, subprocess.check_output(launch).split())) for _ in range(repeats)]
    return min(costs, key=lambda cost: cost.cpu)


def wikicoref_files() -> tuple[Path, Path]:
    folder = data("mmax2", "wikicoref", "Evaluation")
    return folder / "key-OntoNotesScheme", folder / "dcoref-OntoNotesScheme"


def ours_on_wikicoref() -> Cost:
    return run([sys.executable, "-m", "lowcoref", "score", *wikicoref_files()])


def scorch_on_wikicoref() -> Cost | None:
    """None where scorch is not installed."""
    scorch = shutil.which("scorch")
    if scorch is None:
        return None
    with tempfile.TemporaryDirectory() as temporary:
        folders = [Path(temporary, side) for side in ("key", "response")]
        for folder, path in zip(folders, wikicoref_files(), strict=True):
            folder.mkdir()
            for number, document in enumerate(sorted(lowcoref.read(path), key=lambda d: d.name)):
                chains = [[f"{m.start}-{m.end}" for m in chain] for chain in document.chains]
                content = {"type": "clusters", "clusters": dict(enumerate(chains))}
                (folder / f"{number:03}.json").write_text(json.dumps(content))
        return run([scorch, *folders])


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


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    print(f"One document of {MENTIONS:,} mentions, CPU seconds   conll  corefud")
    for name, sides in long_documents().items():
        times = (seconds_to_score(*sides, profile) for profile in ("conll", "corefud"))
        print(f"  {name:42}", *(f"{seconds:7.2f}" for seconds in times))
    ours, scorch = ours_on_wikicoref(), scorch_on_wikicoref()
    print("WikiCoref, whole process    wall s   CPU s      MB")
    for name, cost in (("lowcoref score", ours), ("scorch", scorch)):
        if cost:
            print(f"  {name:24}{cost.wall:8.2f}{cost.cpu:8.2f}{cost.megabytes:8.0f}")
    if scorch is None:
        print("  scorch is not installed")
        return
    alone = seconds_to_score(*map(lowcoref.read, wikicoref_files()))
    scorch_alone = scorch.cpu - run(["scorch", "--help"]).cpu
    print(f"  {scorch.cpu / ours.cpu:.1f} times faster")
    print(
        f"Without start-up and CoNLL reading: {alone:.3f} s against {scorch_alone:.2f} s,", end=""
    )
    print(f" {scorch_alone / alone:.0f} times faster")


if __name__ == "__main__":
    main()
