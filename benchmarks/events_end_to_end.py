"""Triggers, and links on given and on found triggers, from words alone, on the dev parts.

    python benchmarks/events_end_to_end.py [--encoder NAME]

With no encoder it also scores LitBank's triggers and the bundled model, and times one article.
"""

import argparse
import tempfile
import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path

from common import data
from events import command

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.events import EventResolver, prepare, score
from lowcoref.events.triggers.sentences import annotated_sentences

HEADER = ["corpus", "model", "triggers: overlap", "Dice", "with type"]
HEADER += ["links: given", "found, exact", "found, by overlap"]


def bare(corpus):
    return [replace(d, events=(), event_clusters=(), after=(), subevent=()) for d in corpus]


def word_list(train, dev, sentences):
    """The baseline: every word that is a trigger in half its annotated uses or more."""
    seen = [sentence for own in annotated_sentences(train, sentences) for sentence in own]
    uses = Counter(word.lower() for s in seen for word in s.words)
    marked = Counter(s.words[event.tokens[0]].lower() for s in seen for event in s.events)
    listed = {word for word, count in marked.items() if 2 * count >= uses[word]}
    found = []
    for document in bare(dev):
        tokens = [k for k, word in enumerate(document.words) if word.lower() in listed]
        found.append(replace(document, events=tuple(lowcoref.Event(str(k), (k,)) for k in tokens)))
    scores = score(dev, found, sentences=sentences)
    return [scores.trigger_overlap.f1, scores.triggers.f1, *[None] * 4]


def figures(resolver, dev, task, sentences):
    found = resolver.predict(bare(dev))
    exact, loose = (score(dev, found, match=m, sentences=sentences) for m in ("exact", "overlap"))
    row = [exact.trigger_overlap.f1, exact.triggers.f1, exact.trigger_type.f1]
    if task is None:
        return [*row[:2], *[None] * 4]
    given = score(dev, resolver.predict(dev, task))
    return row + [s.mean if task == "coreference" else s.after.f1 for s in (given, exact, loose)]


def article_seconds():
    texts = [document.text for document in prepare("hieve", data("events", "hieve"))[0]]
    text = min(texts, key=lambda text: abs(len(text.split()) - 500))
    with tempfile.TemporaryDirectory() as folder:
        article = Path(folder) / "news.txt"
        article.write_text(text, "utf-8")
        call = ("resolve", article, "--to", "text", "--output")
        seconds = min(command(*call, Path(folder) / f"{run}.txt")[0] for run in range(5))
    print(f"\n{len(text.split())} words with the bundled model: {seconds:.2f} s of CPU time")


def main(encoder):
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    rows = []
    for name, task in {"ecbplus": "coreference", "storyline": "sequencing"}.items():
        train, dev = prepare(name, data("events", name))
        resolver = EventResolver("all", encoder=encoder, words_only=True).fit(train)
        rows.append([name, encoder or "no encoder", *figures(resolver, dev, task, "marked")])
        if not encoder:
            bundled = figures(lowcoref.load("english-events"), dev, task, "marked")
            if name == "storyline":
                # Its triggers and coreference were learned from four of these topics in ECB+.
                bundled = [None, None, None, bundled[3], None, None]
            rows += [[name, "bundled", *bundled], [name, "words", *word_list(train, dev, "marked")]]
    if not encoder:
        novels = lowcoref.read(data("events", "litbank"))
        train, dev = [d for k, d in enumerate(novels) if k % 5], novels[::5]
        resolver = EventResolver("triggers").fit(train)
        rows.append(["litbank", "no encoder", *figures(resolver, dev, None, "all")])
        rows.append(["litbank", "words", *word_list(train, dev, "all")])
    print_table(HEADER, rows)
    if not encoder:
        article_seconds()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder")
    main(parser.parse_args().encoder)
