import random

import pytest

from lowcoref.metrics.alpha import alpha, alpha_counts, masi


def test_masi_weighs_jaccard_by_how_two_sets_relate():
    assert masi(3, 3, 3) == 1
    assert masi(2, 2, 4) == pytest.approx(2 / 4 * 2 / 3)
    assert masi(1, 2, 2) == pytest.approx(1 / 3 * 1 / 3)


def test_a_case_worked_by_hand():
    # The values are {a,b} {a,b} {c} and {a} {b} {}. Within the units the distances are 2/3, 2/3
    # and 1, and of the 15 pairs of values one is at 0, four are at 2/3, and ten are at 1.
    found = alpha([alpha_counts([["ab", "c"], ["a", "b"]])])
    assert found == pytest.approx(1 - (7 / 3 / 3) / ((8 / 3 + 10) / 15))


def test_no_unit_and_no_variation():
    assert alpha([alpha_counts([[], []])]) is None
    assert alpha([alpha_counts([["ab"], ["ab"]])]) == 1


def test_it_equals_nltks_with_unmarked_mentions_and_missing_annotators():
    from nltk.metrics import AnnotationTask, masi_distance

    generator, unmarked = random.Random(0), frozenset(["unmarked"])
    for _ in range(20):
        documents, records = [], []
        for document in range(3):
            people = generator.sample("ABCD", generator.randint(2, 4))
            labels = {p: {(document, m): generator.randrange(4) for m in range(8)} for p in people}
            # The label 0 is a mention that this annotator did not mark.
            chains = {
                p: [frozenset(m for m in own if own[m] == label) for label in (1, 2, 3)]
                for p, own in labels.items()
            }
            documents.append(alpha_counts([list(map(list, own)) for own in chains.values()]))
            for unit in {m for own in chains.values() for chain in own for m in chain}:
                for person, own in chains.items():
                    records.append((person, unit, next((c for c in own if unit in c), unmarked)))
        assert alpha(documents) == pytest.approx(AnnotationTask(records, masi_distance).alpha())
