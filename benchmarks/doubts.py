"""Corrupt 2% of a corpus's links, and count how many of the 50 strongest doubts are those.

Half of the chosen mentions move to another chain of their document, and half are cut loose. A doubt
counts if it is about such a mention. The ranking was chosen on other documents.

    python benchmarks/doubts.py [--corpora Dari,Persian] [--seed 0]
"""

import argparse
import random
import time
import warnings
from dataclasses import replace

from common import data, up_to

import lowcoref
from lowcoref.cli.printing import print_table

WORDS, TOP = 45_000, 50
CORPORA = {
    "Dari": (("mmax2", "dari_ntrex"), "*.mmax", "prs"),
    "Persian": (("entity", "fa_mehr", "train"), "*", "fa"),
    "English": (("entity", "en_gum", "train"), "*", None),
    "Hebrew": (("entity", "he_hebcoref", "train"), "*", None),
}


def corrupted(corpus, seed):
    """The documents, and the name, start and end of each mention that is now out of place."""
    pick = random.Random(seed)
    chains = [[list(chain) for chain in document.chains] for document in corpus]
    links = [(n, chain, m) for n, own in enumerate(chains) for chain in own for m in chain[1:]]
    chosen = pick.sample(links, round(0.02 * len(links)))
    for turn, (n, chain, mention) in enumerate(chosen):
        chain.remove(mention)
        others = [other for other in chains[n] if other is not chain]
        if turn % 2 and others:
            pick.choice(others).append(mention)
        else:
            chains[n].append([mention])
    documents = [document.with_chains(own) for document, own in zip(corpus, chains, strict=True)]
    return documents, {(corpus[n].name, m.start, m.end) for n, _, m in chosen}, len(links)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", default=",".join(CORPORA))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    rows = []
    for name in options.corpora.split(","):
        parts, pattern, language = CORPORA[name]
        files = sorted(data(*parts).glob(pattern))
        read = up_to(lowcoref.read(files if name == "Dari" else files[1::2]), WORDS)
        corpus = [replace(document, name=str(n)) for n, document in enumerate(read)]
        documents, planted, links = corrupted(corpus, options.seed)
        began = time.process_time()
        found = lowcoref.doubts(documents, language, words_only=True, seed=options.seed)
        places = list(zip(found["document"], found["start"], found["end"], strict=True))
        hits = len(planted.intersection(places[:TOP])), len(planted.intersection(places))
        rows.append([name, links, len(planted), *hits, len(found), time.process_time() - began])
    print_table(["", "links", "corrupted", f"in the top {TOP}", "in all", "doubts", "CPU s"], rows)


if __name__ == "__main__":
    main()
