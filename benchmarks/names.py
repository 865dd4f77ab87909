"""The name tagger's accuracy and speed: python benchmarks/names.py"""

import time
from dataclasses import replace

import numpy as np
from common import data
from persian.parstwiner import read_tweets

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.core.document import Corpus
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack
from lowcoref.language.view import make_view
from lowcoref.mentions.names.labels import is_named
from lowcoref.mentions.names.tagger import NameTagger, fit_names
from lowcoref.mentions.table import Kind, describe

PACK = load_pack("prs")
TAGGERS = {"lists and cues": NameTagger(replace(PACK, name_tagger=None)), "HMM": NameTagger(PACK)}


def names_in(tags):
    found = []
    for i, tag in enumerate(tags):
        if tag[0] == "I" and i and tags[i - 1][1:] == tag[1:]:
            found[-1] = (found[-1][0], i, tag[2:])
        elif tag != "O":
            found.append((i, i, tag[2:]))
    return found


def figures(key, response):
    key, response = set(key), set(response)
    right = 100 * len(key & response)
    return [right / len(response), right / len(key), 2 * right / (len(key) + len(response))]


def tweets(split="test"):
    """Whole names, against the tags of the tweets' own tokens."""
    documents = read_tweets(data("persian", "parstwiner", f"{split}.txt"))
    key = [(n, *name) for n, d in enumerate(documents) for name in names_in(d.layers.names)]
    views = [make_view(document.words_only(), persian=True) for document in documents]
    for label, tagger in TAGGERS.items():
        response = [
            (n, view.firsts[start], view.lasts[end], kind)
            for n, view in enumerate(views)
            for start, end, kind in names_in(tagger.tag(view.document, view.keys))
        ]
        yield ["ParsTwiNER: span and kind", label, *figures(key, response)]
        spans = ([name[:3] for name in names] for names in (key, response))
        yield ["ParsTwiNER: span", label, *figures(*spans)]


def proper_mentions(document, tagger):
    keys = tuple(map(fold, document.words))
    bare = document.with_chains([])
    table = describe(AnnotatedText(bare, PACK, keys, tagger.tag(bare, keys)), document.mentions)
    return [(document.name, document.mentions[i]) for i in np.flatnonzero(table.kind == Kind.NAME)]


def dari(corpus):
    """IsProperNoun on gold mentions, against their NE labels."""
    # The first fold served for development, so it is only ever trained on here.
    (reported, _), *folds = corpus.folds(5)
    key = [(d.name, mention) for d in reported for mention in d.mentions if is_named(mention)]
    for label, tagger in TAGGERS.items():
        response = [mention for d in reported for mention in proper_mentions(d, tagger)]
        yield ["dari_ntrex: NE mentions", label, *figures(key, response)]
    response = []
    for train, test in folds:
        tagger, _ = fit_names(train, PACK)
        response += [mention for d in test for mention in proper_mentions(d, tagger)]
    yield ["dari_ntrex: NE mentions", "HMM and corpus, by folds", *figures(key, response)]


def speed(corpus):
    tagger = NameTagger(PACK)
    keys = [tuple(map(fold, document.words)) for document in corpus]
    for label in ("first pass", "second pass"):
        start = time.process_time()
        tokens = sum(map(len, map(tagger.tag, corpus, keys)))
        print(f"{label}: {tokens / (time.process_time() - start):,.0f} tokens a second")


if __name__ == "__main__":
    news = lowcoref.read(data("mmax2", "dari_ntrex"))
    news = Corpus(make_view(document.words_only(), persian=True).document for document in news)
    print_table(["data", "tagger", "precision", "recall", "F1"], [*tweets(), *dari(news)])
    speed(news)
