import json

import pytest

import lowcoref
from lowcoref import LowcorefError, LowcorefWarning

TEXT = "😀 Sara met Omid, and she thanked him warmly."
EXCLUSIVE = [[[2, 6], [21, 24]], [[11, 15], [33, 36]]]
INCLUSIVE = [[[start, end - 1] for start, end in chain] for chain in EXCLUSIVE]
CHAINS = [["Sara", "she"], ["Omid", "him"]]


def saved(folder, clusters, name="d.jsonl", **more):
    (folder / name).write_text(json.dumps({"text": TEXT, "clusters": clusters, **more}))
    return folder / name


def chains(path, **options):
    document = lowcoref.read(path, **options)[0]
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


def test_both_kinds_of_ends(tmp_path):
    assert chains(saved(tmp_path, EXCLUSIVE, "d.json")) == CHAINS
    assert chains(saved(tmp_path, INCLUSIVE), ends="inclusive") == CHAINS


def test_the_wrong_kind_is_pointed_out(tmp_path, cli):
    outcome = cli("stats", saved(tmp_path, INCLUSIVE))
    assert outcome.status == 1
    assert "4 of the first 4 spans end inside a word" in outcome.err
    assert "--ends inclusive" in outcome.err


def test_spans_that_are_read_one_character_too_long_stop_the_run(tmp_path):
    unspaced = {"text": "李四去了北京。他在那里。"}
    for clusters, more in (EXCLUSIVE, {}), ([[[0, 2], [7, 8]], [[4, 6], [9, 11]]], unspaced):
        with pytest.raises(LowcorefError, match="--ends exclusive"):
            chains(saved(tmp_path, clusters, **more), ends="inclusive")


def test_spaces_alone_change_no_mention_and_so_only_warn(tmp_path):
    with pytest.warns(LowcorefWarning, match="--ends exclusive"):
        assert chains(saved(tmp_path, EXCLUSIVE[:1]), ends="inclusive") == CHAINS[:1]


def test_a_mention_may_end_in_punctuation(tmp_path):
    path = saved(tmp_path, [[[0, 5], [13, 18], [27, 28]]], text="Yahoo! grew. (Wham) bought it.")
    assert chains(path, ends="inclusive") == [["Yahoo!", "(Wham)", "it"]]


def test_positions_that_are_not_characters_are_refused(tmp_path):
    with pytest.raises(LowcorefError, match="either value of --ends"):
        chains(saved(tmp_path, [[[3, 4], [12, 13]]]))


def test_white_space_at_an_edge_does_not_count_and_a_misfit_is_kept(tmp_path):
    path = saved(tmp_path, [[[1, 7], [21, 24]], [[37, 41]]])
    with pytest.warns(LowcorefWarning, match="1 mention"):
        assert chains(path) == [["Sara", "she"], ["warm"]]
        assert "warmly" in lowcoref.read(path)[0].words


def test_other_keys_survive_a_conversion(tmp_path):
    lowcoref.write(lowcoref.read(saved(tmp_path, EXCLUSIVE, genre="news")), tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text("utf-8"))["genre"] == "news"
    assert chains(tmp_path / "out.jsonl", ends="inclusive") == CHAINS


@pytest.mark.parametrize(
    ("clusters", "more", "message"),
    [
        ([[[37, 99]]], {}, "beyond the 44 characters"),
        ([[[1, 1]]], {}, "--ends inclusive"),
        ([[[1, 2]]], {}, "only white space"),
        ([[["2", 6]]], {}, "a whole number belongs"),
        ([], {"events": [{"id": "E1", "tokens": [1]}]}, 'needs "sentences"'),
    ],
)
def test_a_wrong_record_is_named_with_its_line(tmp_path, clusters, more, message):
    with pytest.raises(LowcorefError, match=f"line 1: .*{message}"):
        lowcoref.read(saved(tmp_path, clusters, **more))
