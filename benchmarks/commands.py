"""Whole commands on Dari, start-up included: the demo, the paper's tree, and the bundled model.

The folders are copies of the raw text of dari_ntrex. Memory is that of the largest process.

    python benchmarks/commands.py
"""

import os
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from common import data
from processes import LOWCOREF, print_header, print_row, run

import lowcoref


def measure(work, *arguments, tokens=None, repeats=1):
    cost = run([*LOWCOREF, *arguments], repeats)
    speed = f"{tokens / cost.wall:,.0f}" if tokens else ""
    print_row(work, f"{cost.wall:.1f} s", f"{cost.megabytes:.0f} MB", speed)


def main(scratch):
    corpus = data("mmax2", "dari_ntrex")
    texts, output = sorted((corpus / "Source").glob("*.txt")), ("--output", scratch / "out.jsonl")
    tokens = lowcoref.read(texts, language="prs").stats()["tokens"]
    print_header("Command", "Time", "Peak memory", "Tokens a second")
    measure("`demo`", "demo")
    tree = ("--language", "prs", "--learner", "c45", "--output", scratch / "tree.lcm")
    measure("`train --learner c45` on `dari_ntrex`", "train", corpus, *tree)
    measure("`resolve`, one article", "resolve", texts[0], *output, repeats=3)
    if find_spec("transformers"):
        encoder = ("resolve", "--model", "dari-encoder", *output)
        run([*LOWCOREF, *encoder, texts[1]], 1)
        # An empty cache of vectors, beside the encoder that the first run has downloaded.
        os.environ.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
        os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
        measure("`resolve --model dari-encoder`, one article", *encoder, texts[0])
    for copies in (2, 20):
        folder = scratch / str(copies)
        folder.mkdir()
        for copy in range(copies):
            for text in texts:
                shutil.copy(text, folder / f"{copy}-{text.name}")
        work = f"`resolve`, {copies * len(texts):,} articles"
        measure(work, "resolve", folder, *output, tokens=copies * tokens)
    words = [word for text in texts for word in text.read_text("utf-8").split() if word.isalpha()]
    for size in (100_000, 1_000_000):
        endless = " ".join(words * 9).encode()[:size].decode(errors="ignore")
        (scratch / "endless.txt").write_text(endless, "utf-8")
        work = f"`resolve`, {size // 1000:,} kB with no punctuation"
        measure(work, "resolve", scratch / "endless.txt", *output)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
