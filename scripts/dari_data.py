"""The labelled Dari and Persian texts that the bundled models learn from and are scored on.

``data`` is a folder of public corpora, laid out as `LOWCOREF_DATA` is. With None, they are fetched.
"""

import json
import re
from dataclasses import replace
from pathlib import Path

import lowcoref
from lowcoref import Corpus
from lowcoref.core.hosts import host_of
from lowcoref.io.catalogue.dari_labels import labelled, labelled_parts, ntrex_with_pronouns

CORPORA = Path(__file__).resolve().parent.parent / "corpora"
ENCODER = "FacebookAI/xlm-roberta-base"


def news(data, folder=None):
    """dari_ntrex on its raw text, with suffixes and dropped subjects."""
    folder = folder or (Path(data, "mmax2", "dari_ntrex") if data else lowcoref.fetch("dari_ntrex"))
    files = (folder / "Source").glob("*.txt")
    return Corpus(
        ntrex_with_pronouns({f.stem: f.read_text("utf-8").split("\n")[:-1] for f in files})
    )


def parts(corpus, data):
    """The parts of fa_wikipedia or prs_tico19."""
    found = labelled_parts(corpus, _texts(corpus, data))
    return {name: Corpus(part) for name, part in found.items()}


def _texts(corpus, data):
    folder = Path(data, "text", corpus) if data else lowcoref.fetch(corpus) / "Source"
    return [file.read_text("utf-8") for file in sorted(folder.glob("*.txt"))]


def plain_texts(data):
    """Text for the grammar, cut as the bundled model cuts it. No article that is scored is in it.

    Nor is any labelled line: the detector must learn how the grammar does on new text.
    """
    texts = []
    for corpus in ("fa_wikipedia", "prs_tico19"):
        lines = {
            name: {line for document in part for line in document.text.split("\n")}
            for name, part in parts(corpus, data).items()
        }
        taken = set().union(*lines.values())
        for text in _texts(corpus, data):
            own = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
            if lines.get("test", set()).isdisjoint(own):
                texts.append("\n".join(line for line in own if line not in taken))
    for file in sorted(Path(__file__).with_name("persian").glob("news/*.txt")):
        texts += file.read_text("utf-8").splitlines()
    tokeniser = lowcoref.load()._fitted.annotator.tokeniser
    return [tokeniser(text, "") for text in texts if text]


def written():
    """The model-written news, on its text, with its layer of suffixes and dropped subjects."""
    stored = json.loads((CORPORA / "dari_written_pronouns" / "pronouns.json").read_bytes())
    layer = {record["name"]: record["chains"] for record in stored["documents"]}
    documents = []
    for document in lowcoref.read(CORPORA / "dari_written"):
        lines = [" ".join(sentence) for sentence in document.sentences]
        words = [
            (k, *word.span()) for k, line in enumerate(lines) for word in re.finditer("[^ ]+", line)
        ]
        chains = layer[document.name]
        for own, chain in zip(chains, document.chains, strict=False):
            kinds = (mention.attributes["mentiontype"] for mention in chain)
            own += [
                (*words[m.start][:2], words[m.end][2], kind, "")
                for m, kind in zip(chain, kinds, strict=True)
            ]
        documents.append(labelled(document.name, lines, chains))
    return Corpus(documents)


def bracketed(corpus):
    """The model-written texts of dari_contrasts or dari_world_news."""
    rows = (CORPORA / corpus / "passages.tsv").read_text("utf-8").splitlines()
    documents = []
    for number, row in enumerate(rows):
        (kind, marked), text, opened, chains = row.split("\t"), "", [], {}
        for piece in re.split(r"([\[{]|[\]}][0-9]+)", marked):
            if piece in ("[", "{"):
                opened.append(len(text))
            elif piece.startswith(("]", "}")):
                label = (0, opened.pop(), len(text), "ZERO" if piece[0] == "}" else "", "")
                chains.setdefault(piece[1:], []).append(label)
            else:
                text += piece
        documents.append(labelled(f"{kind}.{number}", [text], chains.values()))
    return Corpus(documents)


def beside_the_news(data):
    """All that the bundled models learn from, dari_ntrex aside."""
    wikipedia = parts("fa_wikipedia", data)
    real = wikipedia["train"] + wikipedia["dev"] + parts("prs_tico19", data)["train"]
    return real + written() + bracketed("dari_contrasts") + bracketed("dari_world_news")


def whole_words(corpus):
    """Without zeros and mentions inside a word, which the scheme of dari_ntrex leaves out."""

    def kept(document):
        chains = document.chains
        return ([m for m in c if not m.is_zero and not host_of(m, document)] for c in chains)

    return Corpus(document.with_chains(kept(document)) for document in corpus)


def unlabelled(corpus):
    return Corpus(replace(document, chains=()) for document in corpus)
