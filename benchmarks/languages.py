"""Five languages from words alone: train to dev, with one set of settings and induced packs.

Prints CoNLL F1 without singletons, with gold mentions and from words, and what the default
learner costs. `dev/` is only ever scored: thresholds come from folds of `train/`.

    python benchmarks/languages.py [--languages fa,he] [--learners boosted,c45] [--seed 0]
                                   [--encoder NAME] [--no-speed]
"""

import argparse
import resource
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean

from common import data
from processes import LOWCOREF, run

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.entities.training import prepare

CORPORA = {
    "fa": "fa_mehr",
    "he": "he_hebcoref",
    "bn": "bn_bencoref",
    "nl": "nl_openboek",
    "en": "en_gum",
}
LEARNERS = "boosted,c45,string-match,head-match,one-chain"
COSTS = ("training s", "training CPU s", "peak MB", "model MB", "tokens/s", "tokens/s, command")


def measure(language, learners, seed, encoder, timed):
    """The scores of each learner, and the costs of the first."""
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    started, cpu = time.perf_counter(), time.process_time()
    train, dev = (
        lowcoref.read(data("entity", CORPORA[language], part)) for part in ("train", "dev")
    )
    prepared = prepare(train, None, None, words_only=True, seed=seed, encoder=encoder)
    figures = {}
    for learner in learners:
        resolver = lowcoref.Resolver(learner=learner, words_only=True, seed=seed, encoder=encoder)
        resolver._fit_prepared(prepared, gold_mentions=False)
        spent = time.perf_counter() - started, time.process_time() - cpu
        for setting, gold in (("gold mentions", True), ("from words", False)):
            began = time.perf_counter()
            response = resolver.predict(dev, gold_mentions=gold)
            speed = dev.stats()["tokens"] / (time.perf_counter() - began)
            figures[f"{learner}, {setting}"] = lowcoref.score(dev, response, singletons=False).conll
        if learner == learners[0] and not timed:
            figures["training CPU s"] = spent[1]
        elif learner == learners[0]:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            with tempfile.TemporaryDirectory() as folder:
                model = Path(folder, "model.lcm")
                resolver.save(model)
                size, whole = model.stat().st_size / 1e6, command_speed(model, train)
            figures |= dict(zip(COSTS, (*spent, peak, size, speed, whole), strict=True))
    return figures


def command_speed(model, corpus):
    """Tokens a second of a whole `resolve` process, on some 300,000 tokens in JSON Lines."""
    tokens = corpus.stats()["tokens"]
    copies = round(300_000 / tokens)
    plain = [
        lowcoref.Document(f"{copy}-{number}", document.words, document.sentence_starts)
        for copy in range(copies)
        for number, document in enumerate(corpus)
    ]
    given, output = model.with_name("in.jsonl"), model.with_name("out.jsonl")
    lowcoref.write(plain, given)
    command = [*LOWCOREF, "resolve", given, "--model", model, "--output", output]
    return copies * tokens / run(command, repeats=1).wall


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", default=",".join(CORPORA))
    parser.add_argument("--learners", default=LEARNERS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--encoder")
    parser.add_argument("--no-speed", action="store_true")
    options = parser.parse_args()
    data("entity")
    languages, results = options.languages.split(","), []
    for language in languages:
        # A process of its own gives each language its own peak of memory.
        with ProcessPoolExecutor(1) as pool:
            settings = options.seed, options.encoder, not (options.no_speed or options.encoder)
            job = pool.submit(measure, language, options.learners.split(","), *settings)
            results.append(job.result())
    names = sorted(results[0], key=lambda name: (name in COSTS, name.endswith("words")))
    rows = [(name, [figures[name] for figures in results]) for name in names]
    print_table(["", *languages, "mean"], [(name, *row, mean(row)) for name, row in rows])


if __name__ == "__main__":
    main()
