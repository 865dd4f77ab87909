"""Labels for plain text, from probes of a frozen encoder, for the grammar to learn from.

The treebanks are small and Iranian. An encoder carries what they teach over to Dari far better
than linear models do, and these then learn the Dari words from its guesses. The grammar itself
needs no encoder.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.document import Document
from lowcoref.language.encoder.encoder import fit_encoder
from lowcoref.language.grammar.model import shares
from lowcoref.language.grammar.templates import TAGS
from lowcoref.language.view import make_view
from lowcoref.mentions.detector.probes import fit_word_probe, word_scores
from lowcoref.ml.losses import sigmoid
from lowcoref.ml.networks import Networks
from persian.labels import Labelled, of_names, of_tree
from persian.treebank import in_both_spellings

_RUN = 50
# Every third tweet teaches the probe enough of names.
_TWEET_STEP = 3


class _Encoded(NamedTuple):
    vectors: Array
    sentence: Array


def silver_labels(
    treebanks: Sequence[Path], named: Sequence[Document], plain: Sequence[Document], encoder: str
) -> list[Labelled]:
    """Each sentence of ``plain``. The probes read a run of trees in one spelling or the other."""
    trees = [
        of_tree(spellings[number // _RUN % 2])
        for path in treebanks
        for number, spellings in enumerate(in_both_spellings(path))
    ]
    parsed, tweets = _runs(trees), _runs(list(map(of_names, named[::_TWEET_STEP])))
    views = [make_view(document, persian=True) for document in plain]
    texts = [[list(sentence.words) for sentence in run] for run in parsed + tweets]
    encoded = _encoded(texts + [view.spelled(persian=True) for view in views], encoder)
    of_trees = _probe(encoded, [[np.hstack([s.tags, s.roles]) for s in run] for run in parsed])
    of_tweets = _probe(encoded, [[s.names for s in run] for run in tweets])
    labelled = []
    for view, text in zip(views, encoded, strict=True):
        tags, roles = np.hsplit(sigmoid(word_scores(of_trees, text)), [len(TAGS)])
        names = sigmoid(word_scores(of_tweets, text))
        columns = view.document.words, view.keys, shares(tags), roles, names
        for start, stop in view.document.sentence_spans:
            labelled.append(Labelled(*(column[start:stop] for column in columns)))
    return labelled


def _runs(sentences: list[Labelled]) -> list[list[Labelled]]:
    return [sentences[start : start + _RUN] for start in range(0, len(sentences), _RUN)]


def _encoded(texts: Sequence[Sequence[Sequence[str]]], encoder: str) -> Iterator[_Encoded]:
    for text, encoded in zip(texts, fit_encoder(encoder, texts)[1], strict=True):
        yield _Encoded(encoded.vectors, np.repeat(np.arange(len(text)), list(map(len, text))))


def _probe(encoded: Iterator[_Encoded], runs: Sequence[Sequence[Array]]) -> Networks:
    """Takes the next text of ``encoded`` for each run of labels."""
    labels = [np.concatenate(run).astype(np.float32) for run in runs]
    return fit_word_probe(list(islice(encoded, len(runs))), labels, np.arange(len(runs)), seed=0)
