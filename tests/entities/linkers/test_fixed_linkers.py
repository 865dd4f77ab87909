import numpy as np
import pytest

from lowcoref.decoding.links import chains_of
from lowcoref.entities.learners import LEARNERS
from lowcoref.entities.linkers.linker import LinkerSettings
from lowcoref.mentions.table import describe
from tests.marked import marked

TEXT = "[احمد کریمی] ، [وزیر معارف] به [کابل] رفت . [او] در [کابل] ماند . [آقای کریمی] خندید ."


def linked(name, table):
    linker = LEARNERS[name].make(LinkerSettings(()))
    links = linker.link(table)
    reasons = linker.reasons(table, links.anaphor, links.antecedent)
    return chains_of(len(table), links.anaphor, links.antecedent), reasons


@pytest.mark.parametrize(
    ("name", "chains"),
    [
        ("singletons", [[0], [1], [2], [3], [4], [5]]),
        ("one-chain", [[0, 1, 2, 3, 4, 5]]),
        ("string-match", [[0], [1], [2, 4], [3], [5]]),
        ("head-match", [[0, 5], [1], [2, 4], [3]]),
        ("sieve", [[0, 1, 3, 5], [2, 4]]),
    ],
)
def test_chains(name, chains):
    assert linked(name, marked(TEXT).table)[0] == chains
    assert linked(name, marked("باران بارید .").table) == ([], [])


def test_the_sieve_names_the_pass_behind_each_link():
    assert linked("sieve", marked(TEXT).table)[1] == [
        "apposition",
        "a pronoun and a subject",
        "the same string",
        "an alias",
    ]


def test_the_sieve_keeps_a_man_and_a_woman_of_one_surname_apart():
    table = marked("[Mr. Zorbik] came . Then [Zorbik] sat . Then [Mrs. Zorbik] came .", "en").table
    assert [2] in linked("sieve", table)[0]


def test_unlikely_spans_are_left_out():
    table = marked(TEXT).table
    doubtful = describe(table.text, table.mentions, np.array([1, 0.2, 1, 1, 1, 0.4]))
    assert linked("one-chain", doubtful)[0] == [[0, 2, 3, 4], [1], [5]]
