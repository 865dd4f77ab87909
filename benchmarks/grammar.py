"""The Persian tagger and phrase finder: on held-out treebank sentences, on Dari, and their speed.

The treebank figures come from a model trained on the dev files alone and tested on the test files.
The Dari figures come from the bundled model, which saw both and none of the Dari news, and from
one that learns from the treebanks and the tweets alone.
"""

import time
from collections import Counter

import numpy as np
from common import data
from persian.parstwiner import read_tweets
from persian.phrases import noun_phrases
from persian.training import train_grammar
from persian.treebank import read_trees

import lowcoref
from lowcoref.language.grammar import load_grammar
from lowcoref.language.view import make_view


def on_treebank(grammar, path):
    counts = Counter()
    for tree in read_trees(path):
        parse = grammar.parse(tree.keys, [0])
        # Seraji tags names as nouns, so the two count as one tag.
        for tags in zip(parse.tags, tree.tags, strict=True):
            counts["right"] += len({tag.replace("PROPN", "NOUN") for tag in tags}) == 1
        counts["words"] += len(tree.keys)
        for full in (False, True):
            starts, lengths = np.nonzero(parse.phrases[:, :, int(full)] > 0.5)
            found = set(zip(starts.tolist(), (starts + lengths).tolist(), strict=True))
            gold = set(noun_phrases(tree, full))
            counts["agreed", full] += len(found & gold)
            counts["all", full] += len(found) + len(gold)
    core, full = (200 * counts["agreed", kind] / counts["all", kind] for kind in (False, True))
    accuracy = 100 * counts["right"] / counts["words"]
    print(f"{path.name}: tags {accuracy:.1f}%, core phrase F1 {core:.1f}, full {full:.1f}")


def on_dari(grammar, views):
    mentions = right_end = kept = spans = words = 0
    for view in views:
        chance = grammar.parse(view.keys, view.document.sentence_starts).phrases.max(axis=2)
        gold = {
            (mention.start, mention.end)
            for mention in view.document.mentions
            if mention.attributes["mentiontype"] != "pro"
        }
        mentions += len(gold)
        right_end += sum((start, start + chance[start].argmax()) in gold for start, _ in gold)
        starts, lengths = np.nonzero(chance > 0.05)
        kept += len(gold.intersection(zip(starts, starts + lengths, strict=True)))
        spans += len(starts)
        words += len(view.keys)
    print(
        f"Dari, {mentions} mentions that are not pronouns: given its start, the likeliest phrase"
        f" is a mention for {100 * right_end / mentions:.1f}%; phrases above 0.05 hold"
        f" {100 * kept / mentions:.1f}%, at {spans / words:.2f} a word"
    )


def speed(grammar, views):
    for words in ("new to the process", "met before"):
        began = time.process_time()
        for view in views:
            grammar.parse(view.keys, view.document.sentence_starts)
        rate = sum(len(view.keys) for view in views) / (time.process_time() - began)
        print(f"{rate:,.0f} tokens a CPU second, an article at a time, with words {words}")


def main():
    folds = lowcoref.read(data("mmax2", "dari_ntrex")).folds(5, seed=0)
    views = [make_view(document, persian=True) for _, test in folds[:2] for document in test]
    speed(load_grammar("prs"), views)
    on_dari(load_grammar("prs"), views)
    named = read_tweets(data("persian", "parstwiner", "train.txt"))
    print("Without the text that the encoder labelled:")
    on_dari(train_grammar(sorted(data("persian").glob("ud_*/*.conllu")), named, [], ""), views)
    grammar = train_grammar(sorted(data("persian").glob("ud_*/*-dev.conllu")), named, [], "")
    for path in sorted(data("persian").glob("ud_*/*-test.conllu")):
        on_treebank(grammar, path)


if __name__ == "__main__":
    main()
