"""The labelled Dari and Persian texts, made from the folder of public corpora."""

from dataclasses import replace

from common import data

from lowcoref import Corpus
from lowcoref.core.hosts import host_of
from lowcoref.io.catalogue.dari_labels import labelled_parts, ntrex_with_pronouns


def news():
    """dari_ntrex on its raw text, with suffixes and dropped subjects."""
    files = data("mmax2", "dari_ntrex", "Source").glob("*.txt")
    lines = {file.stem: file.read_text("utf-8").split("\n")[:-1] for file in files}
    return Corpus(ntrex_with_pronouns(lines))


def parts(corpus):
    texts = (file.read_text("utf-8") for file in data("text", corpus).glob("*.txt"))
    return {name: Corpus(part) for name, part in labelled_parts(corpus, texts).items()}


def whole_words(corpus):
    """Without zeros and mentions inside a word, which the scheme of dari_ntrex leaves out."""

    def kept(document):
        chains = document.chains
        return ([m for m in c if not m.is_zero and not host_of(m, document)] for c in chains)

    return Corpus(document.with_chains(kept(document)) for document in corpus)


def unlabelled(corpus):
    return Corpus(replace(document, chains=()) for document in corpus)
