from dataclasses import replace

import numpy as np
import pytest

from lowcoref import Document, Event, LowcorefWarning
from lowcoref.core.document import Layers
from lowcoref.core.event import Role, Semantics, TemporalLink
from lowcoref.core.exceptions import UsageError
from lowcoref.features.events.lemmas import choose_dictionary
from lowcoref.features.events.lexicon import Lexicon, induce_lexicon
from lowcoref.features.events.registry import GROUPS, TABLE_1, compute, expand
from lowcoref.features.events.scripts import induce_scripts
from lowcoref.features.events.table import EventTable, candidate_pairs
from lowcoref.features.events.thesaurus import bundled_thesaurus

TEXT = ["He fled after troops attacked the town .", "The attack killed him on Monday ."]
TAGS = "PRP VBD IN NNS VBD DT NN . DT NN VBD PRP IN NNP ."
RELATIONS = "SBJ ROOT TMP SBJ SUB NMOD OBJ P NMOD SBJ ROOT OBJ TMP PMOD P"
PLAIN = replace(
    Document.from_sentences([sentence.split() for sentence in TEXT]),
    events=(
        Event("killed", (10,), "Die", "Actual"),
        Event("fled", (1,), "Move", "Actual"),
        Event("attacked", (4,), "Attack", "Actual"),
        Event("attack", (9,), "Attack", "Other"),
    ),
)
LAYERED = replace(
    PLAIN,
    layers=Layers(
        tags=tuple(TAGS.split()),
        heads=(1, -1, 1, 4, 2, 6, 4, 1, 9, 10, -1, 10, 10, 12, 10),
        relations=tuple(RELATIONS.split()),
    ),
    semantics=Semantics(
        frames=tuple({4: "Attack", 6: "Locale", 9: "Attack"}.get(t, "") for t in range(15)),
        roles=(Role(1, "A1", 5, 6), Role(4, "A1", 5, 6)),
        times=((13, 13),),
        temporal_links=(TemporalLink(4, 1, "BEFORE"),),
    ),
)
LEXICON = Lexicon("en", frozenset({"the", "after", "he"}), {}, {"attack": 1, "kill": 1}, None)


def values(document, a, b, lexicon=LEXICON):
    """Every column's value, or set of values, for the pair of two events."""
    pairs = candidate_pairs(EventTable(document, lexicon, directed=True), window=10, far=0)
    ids = np.array([event.id for event in pairs.table.events])
    (row,) = np.flatnonzero((ids[pairs.a] == a) & (ids[pairs.b] == b))
    return {
        name: column.show(row)
        if column.rows is None
        else {column.show(k) for k in np.flatnonzero(column.rows == row)}
        for name, column in compute(GROUPS, pairs).items()
    }


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("attacked", "attack", {"word.a": "attacked", "same_word": "0", "same_lemma": "1"}),
        ("attacked", "attack", {"same_type": "1", "realis.b": "Other", "same_realis": "0"}),
        ("attacked", "attack", {"pos.a": "VBD", "pos.b": "NN", "same_window": "0"}),
        ("attacked", "attack", {"sentences_apart": "1", "same_frame": "1", "ancestor.a": "0"}),
        ("fled", "attacked", {"ancestor.a": "1", "ancestor.b": "0", "same_frame": "nan"}),
        ("fled", "attacked", {"path.a": "top", "path.b": "SUB/TMP", "path_length": "2"}),
        ("fled", "attacked", {"word_between": {"after"}, "type_between": {"<none>"}}),
        ("fled", "attacked", {"shared_argument": {"Locale"}, "temporal": "b BEFORE a"}),
        ("fled", "killed", {"type_between": {"Attack"}, "timed.a": "0", "timed.b": "1"}),
        ("fled", "killed", {"shared_argument": set(), "temporal": "none", "script": set()}),
        ("attack", "killed", {"ancestor.b": "1", "path.a": "SBJ", "script": {"same"}}),
    ],
)
def test_the_papers_features(a, b, expected):
    found = values(LAYERED, a, b)
    assert {name: found[name] for name in expected} == expected


def test_five_word_windows_match():
    document = Document.from_sentences([["a", "b", "hit", "c", "d"], ["A", "b", "hit", "c", "d"]])
    document = replace(document, events=(Event("x", (2,)), Event("y", (7,))))
    assert values(document, "x", "y")["same_window"] == "1"


def test_without_layers_features_fall_back_or_drop_out():
    found = values(PLAIN, "fled", "attacked")
    assert (found["lemma.a"], found["word_between"]) == ("flee", {"after"})
    assert not {"pos.a", "path.a", "frame.a", "temporal", "shared_argument", "timed.a"} & {*found}


def test_a_frame_lexicon_stands_in_for_the_frame_layer():
    frames = {"Attacking": ["Attack", "Judgment"], "kill": ["Killing"]}
    found = values(PLAIN, "attack", "killed", induce_lexicon([PLAIN], [], "en", frames, ()))
    assert (found["frame.a"], found["frame.b"]) == ("Attack", "Killing")


def test_the_thesaurus_knows_synonyms_and_derivations():
    words = ["quake", "earthquake", "died", "death"]
    events = tuple(Event(word, (k,)) for k, word in enumerate(words))
    document = replace(Document.from_sentences([words]), events=events)
    lexicon = replace(LEXICON, thesaurus=bundled_thesaurus("en"))
    assert float(values(document, "quake", "earthquake", lexicon)["shared_senses"]) > 0.4
    assert float(values(document, "died", "death", lexicon)["shared_akin"]) > 0.2
    assert values(document, "quake", "death", lexicon)["shared_akin"] == "0"


def test_a_mention_far_back_is_a_candidate_only_by_its_lemma():
    words = ["fire", *(f"w{k}" for k in range(8)), "fires"]
    events = tuple(Event(word, (k,)) for k, word in enumerate(words))
    document = replace(Document.from_sentences([words]), events=events)
    pairs = candidate_pairs(EventTable(document, LEXICON, directed=False), window=2, far=1)
    assert pairs.a[pairs.b == 9].tolist() == [0, 7, 8]


def test_scripts_are_words_found_together():
    passages = [["order", "eat", "pay"], ["arrest", "charge"], ["vote"], ["rain"]] * 3
    scripts = induce_scripts(passages)
    assert scripts["order"] == scripts["eat"] == scripts["pay"] != scripts["arrest"]
    assert scripts["arrest"] == scripts["charge"]
    assert "vote" not in scripts


def test_unlabelled_text_adds_scripts():
    stories = [[f"{story}{word}x" for word in "abcdefghij"] for story in "klmnopqrstuv"]
    texts = [Document.from_sentences([story]) for story in stories] * 3
    scripts = induce_lexicon([PLAIN], texts, None, {}, ["script"]).scripts
    assert scripts["uax"] == scripts["ubx"] != scripts["vax"]
    assert not induce_lexicon([PLAIN], [], None, {}, ["script"]).scripts


def test_the_lemmatiser_follows_the_language():
    dutch = Document.from_sentences([["Hij", "vluchtte", "nadat", "troepen", "aanvielen"]])
    assert choose_dictionary(None, [PLAIN]) == "en"
    assert choose_dictionary(None, [dutch]) is None
    assert choose_dictionary("prs", []) == "fa"
    with pytest.warns(LowcorefWarning, match="no lemmas for language 'ps'"):
        assert choose_dictionary("ps", []) is None


def test_groups_are_named_and_left_out():
    assert expand(None, False, "paper") == TABLE_1
    assert set(TABLE_1) - set(expand("-frame", False, "paper")) == {"frame"}
    assert expand("type+head, -type", True, "paper") == ("head",)
    with pytest.raises(UsageError, match=r"unknown event feature 'clusters'.*exact-match"):
        expand("clusters", False, "paper")
    with pytest.raises(UsageError, match="no feature is left"):
        expand(["head", "-head"], True, "paper")


def test_clauses_and_stages_need_no_parse():
    lexicon = induce_lexicon([PLAIN], [], "en", {}, ["stages"])
    found = values(PLAIN, "fled", "attacked", lexicon)
    assert (found["joint.b"], found["skeleton"]) == ("after", "after <word>")
    assert (found["kind.a"], found["kind.b"], found["stages_later"]) == (
        "departure",
        "attack",
        "-2",
    )
    found = values(PLAIN, "attack", "killed", lexicon)
    assert (found["form.a"], found["form.b"], found["skeleton"]) == ("noun", "inflected", "<none>")
    assert lexicon.stages.names[lexicon.stages.mixture(["slaughter"]).argmax()] == "murder"
