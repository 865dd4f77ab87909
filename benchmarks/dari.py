"""The bundled Dari models: their recipe on held-out news, and the models themselves on Wikipedia.

news       Folds 3 to 5 of five. Each fold's model learns from the other four of dari_ntrex and
           from the rest of the bundled models' data. Settings were chosen on folds 1 and 2.
bundled    The bundled model on the Wikipedia articles that it never saw, and on fa_mehr's dev set.
curve      What 10, 25, 50 and 100 Wikipedia openings buy, on those same articles.
agreement  The texts that were labelled twice.

Scores leave singletons out.

    python benchmarks/dari.py [news] [bundled] [curve] [agreement] [--encoder] [--folds 3,4,5]
"""

import argparse
import random
import time
import warnings
from functools import reduce
from operator import add
from statistics import mean

from common import data
from dari_data import ENCODER, beside_the_news, news, parts, unlabelled, whole_words

import lowcoref
from lowcoref.cli.printing import print_table


def scored(key, response):
    return lowcoref.score(key, response, singletons=False)


def from_raw_text(resolver, key):
    response = resolver.predict(unlabelled(key))
    return {
        "raw text, whole words": scored(whole_words(key), whole_words(response)),
        "raw text, with suffixes and zeros": scored(key, response),
    }


def show(scores):
    rows = [
        (name, s.conll, *(part.f1 for part in (s.muc, s.bcub, s.ceafe, s.mentions)))
        for name, s in scores.items()
    ]
    print_table(["input", "CoNLL", "MUC", "B-cubed", "CEAF-e", "mentions"], rows)


def on_news(options):
    tokenised = {document.name: document for document in lowcoref.read(data("mmax2", "dari_ntrex"))}
    folds, rest, results = news(data()).folds(5, seed=0), beside_the_news(data()), []
    for number in options.folds.split(","):
        start, (train, test) = time.process_time(), folds[int(number) - 1]
        resolver = lowcoref.Resolver("prs", encoder=options.encoder).fit(train + rest)
        print(
            f"fold {number}: trained in {time.process_time() - start:.0f} CPU seconds", flush=True
        )
        given = [tokenised[document.name] for document in test]
        gold = {"gold mentions": scored(given, resolver.predict(given, gold_mentions=True))}
        results.append(from_raw_text(resolver, test) | gold)
    show({name: reduce(add, (fold[name] for fold in results)) for name in results[0]})


def on_bundled(options):
    resolver = lowcoref.load("dari-encoder" if options.encoder else "dari")
    test, mehr = (
        parts("fa_wikipedia", data())["test"],
        lowcoref.read(data("entity", "fa_mehr", "dev")),
    )
    scores = {f"Wikipedia, {name}": s for name, s in from_raw_text(resolver, test).items()}
    for name, key in (("Wikipedia", whole_words(test)), ("fa_mehr dev", mehr)):
        scores[f"{name}, gold mentions"] = scored(key, resolver.predict(key, gold_mentions=True))
    show(scores | {"fa_mehr dev, words": scored(mehr, whole_words(resolver.predict(mehr)))})


def on_curve(options):
    wikipedia, rows = parts("fa_wikipedia", data()), []
    pool = [*wikipedia["train"], *wikipedia["dev"]]
    for size, draws in ((10, 3), (25, 2), (50, 1), (100, 1)):
        drawn = [lowcoref.Corpus(random.Random(seed).sample(pool, size)) for seed in range(draws)]
        models = (lowcoref.Resolver("prs", encoder=options.encoder).fit(train) for train in drawn)
        scores = [from_raw_text(model, wikipedia["test"]) for model in models]
        tokens = round(mean(train.stats()["tokens"] for train in drawn))
        rows.append((size, tokens, mean(s["raw text, whole words"].conll for s in scores)))
    print_table(["documents", "tokens", "CoNLL"], rows)


def on_agreement(_):
    corpora = [parts(name, data()) for name in ("fa_wikipedia", "prs_tico19")]
    second = [document for corpus in corpora for document in corpus.pop("second")]
    first = {d.name: d for corpus in corpora for part in corpus.values() for d in part}
    show({f"{len(second)} texts": scored([first[document.name] for document in second], second)})


def main():
    work = {"news": on_news, "bundled": on_bundled, "curve": on_curve, "agreement": on_agreement}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(work))
    parser.add_argument("--encoder", nargs="?", const=ENCODER)
    parser.add_argument("--folds", default="3,4,5")
    options = parser.parse_args()
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    for name in options.parts:
        work[name](options)


if __name__ == "__main__":
    main()
