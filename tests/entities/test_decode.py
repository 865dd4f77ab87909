import numpy as np
import pytest

import lowcoref
from lowcoref import C45Classifier, Document, LowcorefError, Resolver

TEN = slice("distance", "alias")


@pytest.fixture(scope="module")
def resolver(sample):
    options = {"pairs": "soon", "decoder": "best-first", "threshold": 0.4, "pruning": "none"}
    return Resolver(learner="c45", **options).fit(sample[:6], gold_mentions=True)


@pytest.fixture(scope="module")
def test(sample):
    return [sample[6], Document.from_sentences([["باران"]]), sample[7]]


def test_ones_own_tree_on_the_frame_gives_the_resolvers_chains(resolver, sample, test):
    frame = resolver.pairs(sample[:6])
    tree = C45Classifier(criterion="gain-ratio", pruning="none").fit(frame.loc[:, TEN], frame.label)
    pairs = resolver.pairs(test, candidates=True).sample(frac=1, random_state=0)
    scores = tree.predict_proba(pairs.loc[:, TEN])[:, 1].round(3)
    response = lowcoref.decode(test, pairs, scores, threshold=0.4)
    assert list(response) == list(resolver.predict(test, gold_mentions=True))
    assert response[0].links and not any(m.attributes for m in response[0].mentions)


def test_positions_are_added_only_on_request(resolver, test):
    plain, placed = resolver.pairs(test), resolver.pairs(test, positions=True)
    assert list(plain.columns[:4]) == ["document", "antecedent", "anaphor", "distance"]
    assert placed[plain.columns].equals(plain)
    assert len(plain) < len(resolver.pairs(test, candidates=True))


def test_positions_count_the_documents_own_tokens():
    words = ["کتاب", "ها", "را", "احمد", "خواند", "و", "او", "رفت"]
    document = Document.from_sentences([words], [[(3, 3), (6, 6)]])
    row = Resolver("prs", "c45").pairs(document, positions=True).iloc[0]
    assert list(row["document_number":"anaphor_end"]) == [0, 0, 3, 3, 1, 6, 6]


def test_features_that_were_induced_from_the_test_documents_are_pointed_out(test):
    with pytest.warns(lowcoref.LowcorefWarning, match="fit the resolver on the training"):
        Resolver(learner="c45").pairs(test, candidates=True)


def test_scores_or_pairs_that_do_not_fit_are_refused(resolver, test):
    pairs = resolver.pairs(test, candidates=True)
    for arguments, message in [
        ((test, resolver.pairs(test), 1), "no positions"),
        ((test, pairs, np.ones((len(pairs), 2))), r"\[:, 1\]"),
        ((test[::-1], pairs, pairs.label), "in the same order"),
        ((test[:1], pairs, pairs.label), "more documents"),
    ]:
        with pytest.raises(LowcorefError, match=message):
            lowcoref.decode(*arguments)
