from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lowcoref.metrics.partition import conll_f1, count, pool

# The worked example of Pradhan et al. (2014) and of Moosavi and Strube (2016).
KEY, RESPONSE = ["abc", "defg"], ["ab", "cd", "fghi"]


@st.composite
def partitions(draw):
    labels = draw(st.dictionaries(st.integers(0, 11), st.integers(0, 4)))
    return [[m for m in labels if labels[m] == c] for c in dict.fromkeys(labels.values())]


@pytest.mark.parametrize(
    ("metric", "recall", "precision"),
    [
        ("muc", 2 / 5, 2 / 5),
        ("bcub", (4 / 3 + 1 / 3 + 1 / 4 + 4 / 4) / 7, (4 / 2 + 1 / 2 + 1 / 2 + 4 / 4) / 8),
        ("ceafm", 4 / 7, 4 / 8),
        ("ceafe", (4 / 5 + 1 / 2) / 2, (4 / 5 + 1 / 2) / 3),
        ("blanc", (2 / 9 + 8 / 12) / 2, (2 / 8 + 8 / 20) / 2),
        ("lea", (3 / 3 + 4 / 6) / 7, (2 + 0 + 4 / 6) / 8),
        ("mentions", 6 / 7, 6 / 8),
    ],
)
def test_the_published_example(metric, recall, precision):
    score = pool(count(KEY, RESPONSE))[metric]
    assert (score.recall, score.precision) == pytest.approx((100 * recall, 100 * precision))


def test_documents_are_pooled_and_not_averaged():
    whole = conll_f1([([*KEY, "xy"], [*RESPONSE, "xy"])])
    assert conll_f1([(KEY, RESPONSE), (["xy"], ["xy"])]) == pytest.approx(whole)
    assert conll_f1([]) == 0


def test_a_repeated_mention_stays_in_its_first_chain():
    assert count(KEY, ["aab", "bcd", "d", "fghi"]) == count(KEY, RESPONSE)


def test_blanc_leaves_out_a_class_that_the_key_lacks():
    counts = count(["abc"], ["ab", "c"])
    assert pool(counts)["blanc"].f1 == pytest.approx(50)
    assert pool(counts, blanc_either_side=True)["blanc"].f1 == pytest.approx(25)


@given(partitions())
def test_a_key_scores_100_against_itself(key):
    key = [*key, ["a", "b"]]
    assert all(score.f1 == pytest.approx(100) for score in pool(count(key, key)).values())


@given(partitions(), partitions(), st.randoms(use_true_random=False))
def test_order_is_no_matter(key, response, random):
    def shuffled(chains):
        return random.sample([random.sample(c, len(c)) for c in chains], len(chains))

    other = count(shuffled(key), shuffled(response))
    assert all(other[name] == pytest.approx(each) for name, each in count(key, response).items())


@given(partitions(), partitions())
def test_swapping_sides_swaps_precision_and_recall(key, response):
    swapped = count(response, key)
    for name, counts in count(key, response).items():
        assert swapped[name] == pytest.approx((*counts[2:], *counts[:2]))


@given(partitions(), partitions())
def test_blanc_agrees_with_listing_the_links(key, response):
    def links(chains, joined):
        home = {m: i for i, chain in enumerate(chains) for m in chain}
        return {(a, b) for a, b in combinations(sorted(home), 2) if (home[a] == home[b]) == joined}

    for name, joined in (("coref_links", True), ("noncoref_links", False)):
        gold, system = links(key, joined), links(response, joined)
        found = len(gold & system)
        assert count(key, response)[name] == (found, len(gold), found, len(system))


@given(partitions(), partitions())
def test_ceaf_agrees_with_trying_every_pairing(key, response):
    fewer, more = sorted((key, response), key=len)
    best = max(
        sum(2 * len({*a} & {*b}) / (len(a) + len(b)) for a, b in zip(fewer, order, strict=True))
        for order in permutations(more, len(fewer))
    )
    assert count(key, response)["ceafe"].recall_numerator == pytest.approx(best)
