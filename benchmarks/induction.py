"""What is induced from each training corpus, and how quickly: python benchmarks/induction.py"""

import time
import warnings

from common import data

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.language.packs.induce import induce_pack

CORPORA = ("fa_mehr", "he_hebcoref", "bn_bencoref", "nl_openboek", "en_gum")


def row(name):
    corpus = lowcoref.read(data("entity", name, "train"))
    start = time.process_time()
    pack = induce_pack(corpus)
    seconds = time.process_time() - start
    determiners = len(pack.determiners) + len(pack.demonstratives)
    head = "first" if pack.head_first else "last"
    sizes = [len(pack.pronouns), determiners, len(pack.suffixes)]
    return [name, corpus.stats()["tokens"], head, *sizes, seconds]


if __name__ == "__main__":
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    header = ["corpus", "tokens", "head", "pronouns", "determiners", "suffixes", "CPU seconds"]
    print_table(header, map(row, CORPORA))
