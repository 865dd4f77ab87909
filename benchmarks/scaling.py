"""How time and memory grow with ten times the documents, or with one document ten times as long.

    python benchmarks/scaling.py [read] [train] [resolve] [score] [million]

The text is the Mehr corpus. The large input is dealt into ten small ones, and the small time is
their mean, so that both sides do the same work; training, which is slow, takes one of the ten. A
long document is those documents end to end, with the chains that start with the same words made
one. Times are the CPU seconds of the step alone, after a warm-up. Memory is its process's peak.
``million`` takes one document of 1,000,000 tokens through ``convert`` and ``score``.
"""

import sys
import tempfile
import time
import warnings
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path

from common import data
from processes import LOWCOREF, call, print_header, print_row, run

import lowcoref

# The documents in each step's large input.
SIZES = {"read": 300, "train": 60, "resolve": 100, "score": 300}
WARM_UP_DOCUMENTS = 6


def mehr():
    with warnings.catch_warnings(action="ignore", category=lowcoref.LowcorefWarning):
        corpus = lowcoref.read(data("entity", "fa_mehr", "train"))
    return [replace(document.words_only(), source=None) for document in corpus]


def joined(documents):
    sentences, chains, offset = [], {}, 0
    for document in documents:
        sentences += document.sentences
        for chain in document.chains:
            spans = [(mention.start + offset, mention.end + offset) for mention in chain]
            chains.setdefault(document.text_of(chain[0]), []).extend(spans)
        offset += len(document.words)
    return lowcoref.Document.from_sentences(sentences, chains.values())


def with_errors(document):
    """A response in which every fifth mention has moved to the next chain."""
    chains = [[] for _ in document.chains]
    numbered = ((n, mention) for n, chain in enumerate(document.chains) for mention in chain)
    for place, (number, mention) in enumerate(numbered):
        chains[(number + (place % 5 == 0)) % len(chains)].append(mention)
    return document.with_chains(chains)


@cache
def _load(model):
    return lowcoref.load(model)


def _work(step, path, model):
    if step == "read":
        return lambda: lowcoref.read(path)
    corpus = lowcoref.read(path)
    if step == "train":
        return lambda: lowcoref.Resolver("fa").fit(corpus).save(model)
    if step == "resolve":
        resolver = _load(model)
        return lambda: resolver.predict(corpus)
    response = [with_errors(document) for document in corpus]
    return lambda: lowcoref.score(corpus, response)


def _timed(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def seconds(step, warm_up, model, *paths):
    """The mean over these inputs. Short work is repeated, as its time is the least sure."""
    _work(step, warm_up, model)()
    rounds = []
    while sum(rounds) < 8 and len(rounds) < 50:
        rounds.append(sum(_timed(_work(step, path, model)) for path in paths))
    return min(rounds) / len(paths)


def _cost(step, inputs, warm_up, model):
    """The mean tokens and seconds of these lists of documents, and the peak megabytes."""
    paths = [warm_up.with_stem(str(number)) for number in range(len(inputs))]
    for documents, path in zip(inputs, paths, strict=True):
        lowcoref.write(documents, path)
    tokens = sum(len(document.words) for documents in inputs for document in documents)
    return tokens // len(inputs), *call("scaling", "seconds", step, warm_up, model, *paths)


def growth(steps=SIZES):
    print_header("Step", "Ten times", "Tokens", "Time", "Growth", "Peak memory", "Growth")
    corpus = mehr()
    with tempfile.TemporaryDirectory() as folder:
        warm_up, model = Path(folder, "warm_up.conll"), Path(folder, "model.lcm")
        lowcoref.write(corpus[-WARM_UP_DOCUMENTS:], warm_up)
        for step in steps:
            if step == "resolve" and not model.exists():
                _work("train", warm_up, model)()
            large = sorted(corpus[: SIZES[step]], key=lambda document: len(document.words))
            tenths = [large[first::10] for first in ([5] if step == "train" else range(10))]
            for shape, arrange in (("the documents", list), ("as long", lambda d: [joined(d)])):
                n, t, m = _cost(step, list(map(arrange, tenths)), warm_up, model)
                big_n, big_t, big_m = _cost(step, [arrange(large)], warm_up, model)
                times = f"{t:.3g} → {big_t:.3g} s", f"{big_t / t:.1f}×"
                memory = f"{m:.0f} → {big_m:.0f} MB", f"{big_m / m:.1f}×"
                print_row(step, shape, f"{n:,} → {big_n:,}", *times, *memory)


def million():
    documents, tokens, supply = [], 0, cycle(mehr())
    while tokens < 1_000_000:
        documents.append(next(supply))
        tokens += len(documents[-1].words)
    book = joined(documents)
    print_header(f"{tokens:,} tokens, {len(book.mentions):,} mentions", "Time", "Peak memory")
    with tempfile.TemporaryDirectory() as folder:
        key, response = Path(folder, "key.conll"), Path(folder, "response.jsonl")
        lowcoref.write(book, key)
        lowcoref.write(with_errors(book), response)
        commands = {"`score`, CoNLL against JSON Lines": ["score", key, response]}
        for name in ("jsonl", "corefud", "mmax2"):
            output = Path(folder, f"as_{name}")
            commands[f"`convert` to {name}"] = ["convert", key, "--to", name, "--output", output]
            commands[f"`stats` of that {name}"] = ["stats", output]
        for name, command in commands.items():
            cost = run([*LOWCOREF, *command], repeats=1)
            print_row(name, f"{cost.cpu:.1f} s", f"{cost.megabytes:.0f} MB")


if __name__ == "__main__":
    asked = sys.argv[1:] or list(SIZES)
    if unknown := set(asked) - {*SIZES, "million"}:
        sys.exit(f"unknown step {min(unknown)!r}; choose from {', '.join(SIZES)}, million")
    if steps := [step for step in SIZES if step in asked]:
        growth(steps)
    if "million" in asked:
        million()
