"""Small texts for tests, with mentions marked as ``[words]`` or, with an entity, ``[words]1``."""

import re
from functools import cache

import numpy as np

from lowcoref.core.document import Document
from lowcoref.entities.linkers.linker import Example
from lowcoref.features.registry import compute, lookup
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.folder import load_pack
from lowcoref.language.view import make_view
from lowcoref.mentions.names.tagger import NameTagger
from lowcoref.mentions.table import describe


@cache
def _tagger(language):
    return NameTagger(load_pack(language))


def marked(text, language="prs"):
    """The `Example` of a text whose tokens have spaces between them."""
    sentences, opened, chains, size = [[]], [], {}, 0
    for token in re.findall(r"\[|\]\d*|[^\s\[\]]+", text):
        if token == "[":
            opened.append(size)
        elif token.startswith("]"):
            span = (opened.pop(), size - 1)
            chains.setdefault(token[1:] or span, []).append(span)
        else:
            sentences[-1].append(token)
            size += 1
            if token == ".":
                sentences.append([])
    view = make_view(Document.from_sentences(sentences, chains.values()), language != "en")
    document, keys = view.document, view.keys
    names = _tagger(language).tag(document, keys)
    table = describe(AnnotatedText(document, load_pack(language), keys, names), document.mentions)
    entity = {mention: n for n, chain in enumerate(document.chains) for mention in chain}
    return Example(table, np.array([entity[m] for m in document.mentions], dtype=int))


def feature_value(name, table, antecedent, anaphor):
    """One feature of one pair, as its label if it has labels."""
    rows = np.arange(len(table))
    value = compute([name], table, rows[[antecedent]], rows[[anaphor]]).item()
    labels = lookup([name])[0].labels
    return "unknown" if np.isnan(value) else value if labels is None else labels[int(value)]
