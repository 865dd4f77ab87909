from dataclasses import replace

import numpy as np
import pytest

from lowcoref.core.exceptions import UsageError
from lowcoref.decoding.links import chains_of
from lowcoref.entities.linkers.linker import LinkerSettings
from lowcoref.entities.linkers.pairwise import PairwiseLinker
from lowcoref.entities.linkers.specialised import combine
from lowcoref.entities.thresholds import HeldOut, best_decoding
from lowcoref.features.registry import expand
from lowcoref.mentions.table import describe
from lowcoref.storage.archive import load_model, save_model
from tests.marked import marked

STORY = "[{0}]1 به [{1}]2 رفت . [او]1 در [{1}]2 با [معلمان]3 نشست . "
NAMES = [("احمد", "کابل"), ("فاطمه", "هرات"), ("مریم", "قندهار")]
CHAINS = [[0, 2], [1, 3], [4]]


@pytest.fixture(scope="module")
def train():
    return [marked(STORY.format(*names)) for names in NAMES] * 8


@pytest.fixture(scope="module")
def table():
    return marked(STORY.format("محمود", "بامیان")).table


def fitted(train, learner="c45", dev=None, **options):
    linker = PairwiseLinker(LinkerSettings(expand("ten"), **options), learner)
    linker.fit(train, dev)
    return linker


def chains(linker, table):
    links = linker.link(table)
    return chains_of(len(table), links.anaphor[links.chosen], links.antecedent[links.chosen])


@pytest.mark.parametrize(
    ("learner", "options"),
    [
        *[(name, {}) for name in ("c45", "sklearn-tree", "logistic", "forest")],
        *[("c45", {"specialise": way}) for way in ("group", "type")],
        ("c45", {"decoder": "closest-first", "criterion": "information-gain"}),
    ],
)
def test_a_linker_learns_and_survives_saving(train, table, tmp_path, learner, options):
    linker = fitted(train, learner, **options)
    save_model(tmp_path / "model", "test", linker.to_state())
    loaded = PairwiseLinker(linker.settings, learner)
    loaded.restore(load_model(tmp_path / "model")[1], None)
    assert chains(linker, table) == chains(loaded, table) == CHAINS
    np.testing.assert_array_equal(linker.link(table).score, loaded.link(table).score)


@pytest.mark.parametrize(
    ("specialise", "names", "prefix"),
    [
        ("group", ["lexical", "syntactic", "semantic"], "lexical: "),
        ("type", ["name", "nominal", "pronoun"], "pronoun: "),
    ],
)
def test_specialists_are_named_in_reasons(train, table, specialise, names, prefix):
    linker = fitted(train, specialise=specialise)
    assert list(linker.classifiers()) == names
    assert linker.reasons(table, np.array([2]), np.array([0]))[0].startswith(prefix)


def test_groups_multiply_their_odds_over_the_prior():
    # Prior odds of 1:4, and opinions of 1:1 and 3:1, give 1/4 × 4 × 12.
    opinions = [(slice(None), np.array([0.5])), (slice(None), np.array([0.75]))]
    assert combine(1, opinions, prior=0.2) == pytest.approx([12 / 13])


def test_given_settings_are_kept(train):
    summary = fitted(train, decoder="merge", threshold=0.77).summary()
    assert (summary["decoder"], summary["threshold"]) == ("merge", 0.77)


def test_the_threshold_parts_right_links_from_wrong_ones():
    anaphor, antecedent, score = np.array([1, 2]), np.array([0, 1]), np.array([0.25, 0.15])
    document = HeldOut(np.array([7, 7, -1]), anaphor, antecedent, score)
    assert best_decoding([document], ["best-first"], [0.1, 0.2, 0.3]) == ("best-first", 0.2)


def test_dev_chooses_the_threshold(train):
    table = train[0].table
    dev = [replace(train[0], table=describe(table.text, table.mentions, np.full(5, 0.28)))]
    assert fitted(train, dev=dev).threshold < 0.28 < fitted(train).threshold


def test_a_doubtful_span_lowers_the_scores_of_its_links(train, table):
    doubtful = describe(table.text, table.mentions, np.array([1, 1, 0.01, 1, 1]))
    assert chains(fitted(train), doubtful) == [[0], [1, 3], [2], [4]]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pairs": "all"}, "soon, ng-cardie, window"),
        ({"decoder": "first"}, "closest-first, best-first, merge"),
        ({"specialise": "kind"}, "group, type"),
        ({"threshold": 50}, "between 0 and 1"),
    ],
)
def test_bad_settings_list_the_valid_ones(options, message):
    with pytest.raises(UsageError, match=message):
        PairwiseLinker(LinkerSettings(expand("ten"), **options))
