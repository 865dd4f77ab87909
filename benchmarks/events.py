"""Event coreference, sequencing and subevents on the dev parts of the three open corpora.

    python benchmarks/events.py [--no-ablations]

It prints each learner beside the baselines, the time and memory of training, the time for a
document of 2,000 events, and the ablations of Tables 3 and 5 of Liu et al. (2018).
"""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from common import data

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.events import EventResolver, attach_layers, prepare, score

TASKS = {"ecbplus": "coreference", "storyline": "sequencing", "hieve": "subevent"}
NAF = data("events", "storyline_naf.tar.xz")
FRAMES = data("events", "framenet17")
RUNS = [
    ("ecbplus", "singletons", False),
    ("ecbplus", "matching", False),
    ("ecbplus", "same-lemma", False),
    ("ecbplus", "paper", False),
    ("ecbplus", "boosted", False),
    ("storyline", "adjacent", False),
    ("storyline", "reversed", False),
    ("storyline", "oracle-temporal", True),
    ("storyline", "paper", False),
    ("storyline", "paper", True),
    ("storyline", "boosted", False),
    ("storyline", "boosted", True),
    ("hieve", "nearest-earlier", False),
    ("hieve", "paper", False),
    ("hieve", "boosted", False),
]
TABLE_3 = ["distance", "frame", "syntactic"]
TABLE_5 = ["mention-types", "distance", "temporal", "dependency", "function-words"]


def command(*arguments):
    """Run lowcoref, and give its seconds of CPU time and its peak memory in MB."""
    call = [sys.executable, "-m", "lowcoref", "events", *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(call, stderr=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(call)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def figures(name, resolver, dev):
    scores = score(dev, resolver.predict(dev))
    if name == "ecbplus":
        return [None, None, scores.mean]
    links = scores.after if name == "storyline" else scores.subevent
    return [links.precision, links.recall, links.f1]


def long_document(corpus, count=2000):
    """Documents laid end to end, until they hold so many events."""
    sentences, events, clusters, offset = [], [], [], 0
    for number, document in enumerate(cycle(corpus)):
        if len(events) + len(document.events) >= count:
            document = replace(document, events=document.events[: count - len(events)])
        name = {event.id: f"{number}-{event.id}" for event in document.events}
        events += [
            lowcoref.Event(name[e.id], tuple(t + offset for t in e.tokens), e.type, e.realis)
            for e in document.events
        ]
        clusters += [tuple(name[e] for e in c) for c in document.event_clusters if {*c} <= {*name}]
        sentences += document.sentences
        offset += len(document.words)
        if len(events) == count:
            joined = lowcoref.Document.from_sentences(sentences)
            return replace(joined, events=tuple(events), event_clusters=tuple(clusters))


def results(corpora, layered, folder):
    rows, long = [], long_document(corpora["hieve"][0])
    lowcoref.write(long, folder / "long.jsonl")
    for name, (train, _) in corpora.items():
        lowcoref.write(train, folder / f"{name}.jsonl")
    for name, learner, layers in RUNS:
        train, dev = layered[name] if layers else corpora[name]
        costs = [None] * 4
        if learner in ("paper", "boosted"):
            model = folder / "model.lcm"
            costs[:2] = command(
                *("train", folder / f"{name}.jsonl", "--task", TASKS[name], "--learner", learner),
                *("--gold-mentions", "--output", model, *(["--layers", NAF] if layers else [])),
            )
            resolver = lowcoref.load(model)
        else:
            resolver = EventResolver(TASKS[name], learner).fit(train, gold_mentions=True)
        found = figures(name, resolver, dev)
        if costs[0] and not layers:
            start = time.process_time()
            resolver.predict(long)
            costs[2] = time.process_time() - start
            output = folder / "resolved.jsonl"
            costs[3], _ = command(
                "resolve", folder / "long.jsonl", "--model", model, "--output", output
            )
        rows.append([name, learner, "NAF" if layers else "none", *found, *costs])
    header = ["corpus", "learner", "layers", "precision", "recall", "score"]
    print_table([*header, "train s", "train MB", "2,000 events s", "as a command s"], rows)


def ablations(name, train, dev, groups, **options):
    rows = []
    for features in ["paper", *(f"-{group}" for group in groups)]:
        resolver = EventResolver(TASKS[name], "paper", features=features, **options).fit(
            train, gold_mentions=True
        )
        rows.append([features, *figures(name, resolver, dev)])
    print()
    print_table([f"{name} features", "precision", "recall", "score"], rows)


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    corpora = {name: prepare(name, data("events", name)) for name in TASKS}
    layered = {"storyline": [attach_layers(part, NAF) for part in corpora["storyline"]]}
    with tempfile.TemporaryDirectory() as folder:
        results(corpora, layered, Path(folder))
    sys.stdout.flush()
    if "--no-ablations" not in sys.argv:
        # NAF covers only the ECB+ documents that are also in StoryLine; FrameNet covers the rest.
        ecbplus = [attach_layers(part, NAF) for part in corpora["ecbplus"]]
        ablations("ecbplus", *ecbplus, TABLE_3, frames=FRAMES)
        ablations("storyline", *layered["storyline"], TABLE_5)


if __name__ == "__main__":
    main()
