import warnings
from dataclasses import replace

import pytest

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning, Mention
from lowcoref.core.document import EmptyNode, Layers

WORDS = ["the", "old", "king", "of", "Kabul", "lost", "his", "crown", "and", "he", "wept"]
TREE = Layers(heads=(2, 2, 5, 4, 2, -1, 7, 5, 10, 10, 5))
KING, HIS, HE, CROWN = (0, 4), (6, 6), (9, 9), (6, 7)


def document(*chains, name="d", words=WORDS):
    return Document.from_sentences([words], chains, name)


def parsed(*chains):
    return replace(document(*chains), layers=TREE)


def test_a_score_has_every_metric_in_percent_and_a_signature():
    scores = lowcoref.score(document([KING, HIS, HE]), [document([KING, HIS])])
    assert (scores.muc.precision, scores.muc.recall) == (100, 50)
    assert scores.conll == pytest.approx((scores.muc.f1 + scores.bcub.f1 + scores.ceafe.f1) / 3)
    assert " ".join(scores.to_dict()) == "signature conll muc bcub ceafm ceafe blanc lea mentions"
    assert scores.to_frame().loc["conll", "f1"] == scores.conll
    assert scores.signature.startswith("profile:conll|singletons:yes|match:exact|")


def test_singletons_are_dropped_from_both_sides():
    key, response = document([KING, HE], [CROWN]), document([KING, HE], [HIS])
    assert lowcoref.score(key, response).mentions.f1 == pytest.approx(200 / 3)
    assert lowcoref.score(key, response, singletons=False).conll == 100


def test_folds_add_up_to_the_whole():
    keys = [document([KING, HIS, HE], name=name) for name in "ab"]
    responses = [document([KING, HIS], name="a"), document([KING, HE, CROWN], name="b")]
    first, second = map(lowcoref.score, keys, responses)
    whole = lowcoref.score(keys, responses)
    assert (first + second).to_dict() == whole.to_dict()
    for metric in ("blanc", "lea"):
        pooled = whole.pooling(metric)(whole.counts.sum(axis=0))
        assert pooled == pytest.approx(whole.metrics[metric].f1)
    with pytest.raises(LowcorefError, match="cannot pool"):
        first + lowcoref.score(keys, responses, singletons=False)


def test_documents_pair_by_name_and_repeated_names_in_order():
    a, b, c = document([KING, HE]), document([HIS, HE]), document([KING, HIS], name="Café")
    assert lowcoref.score([a, b, c], [replace(c, name="Cafe\u0301"), a, b]).conll == 100
    assert lowcoref.score([a, b], [b, a]).muc.f1 == 0


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ([], "response lacks 1 of the key's 1 documents \\('d'\\)"),
        ([document(), document(name="e")], "key lacks 1 of the response's 2 documents \\('e'\\)"),
        ([document(words=WORDS[1:])], "11 tokens in the key and 10 in the response; token 0"),
    ],
)
def test_what_would_shift_positions_is_an_error(response, message):
    with pytest.raises(LowcorefError, match=message):
        lowcoref.score(document([KING, HE]), response)


@pytest.mark.parametrize(
    ("key", "response", "message"),
    [
        (document([KING, HE]), document(), "response has no mentions"),
        (document(), document([KING, HE]), "key has no mentions"),
        (document([KING, HE]), document([KING], [HE]), "response has only singletons"),
        (document([KING, HE], [CROWN]), document([KING, HE]), "key has 1 singleton"),
        (document([KING, HE]), document([KING, HE], [CROWN]), "response has 1 singleton"),
        (document([KING, HE]), document([(0, 5), (9, 10)]), "include both ends"),
        (document([KING, HE]), document([KING, HE], words=["_"] * 11), "different words"),
    ],
)
def test_a_score_that_would_mislead_comes_with_a_warning(key, response, message):
    with pytest.warns(LowcorefWarning, match=message):
        lowcoref.score(key, response)


def test_a_document_without_chains_changes_nothing():
    pair = document([KING, HIS, HE]), document([KING, HIS])
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        longer = lowcoref.score(*([d, document(name="e"), Document("f", (), ())] for d in pair))
    assert longer.to_dict() == lowcoref.score(*pair).to_dict()


@pytest.mark.parametrize("option", ["profile", "match", "zero_match"])
def test_an_unknown_name_lists_the_valid_ones(option):
    with pytest.raises(LowcorefError, match="choose from"):
        lowcoref.score(document(), document(), **{option: "fuzzy"})


@pytest.mark.parametrize(
    ("span", "matches"),
    [
        (KING, {"exact", "partial", "head"}),
        ((1, 2), {"partial", "head"}),
        ((2, 4), {"partial", "head"}),
        ((3, 4), set()),
        ((0, 5), set()),
    ],
)
def test_a_response_without_heads_gets_them_from_the_keys_tree(span, matches):
    key, response = parsed([KING, HE]), document([span, HE])
    for match in ("exact", "partial", "head"):
        scores = lowcoref.score(key, response, profile="corefud", match=match)
        assert scores.muc.f1 == (100 if match in matches else 0), match


def test_a_given_head_outranks_the_tree_and_is_lent_to_the_same_span():
    key = parsed().with_chains([[Mention(*KING, head=4), Mention(*HE)]])
    disagreeing = parsed().with_chains([[Mention(*KING, head=2), Mention(*HE)]])
    assert lowcoref.score(key, document([(3, 4), HE]), profile="corefud").muc.f1 == 100
    assert lowcoref.score(key, document([KING, HE]), profile="corefud").muc.f1 == 100
    assert lowcoref.score(key, disagreeing, profile="corefud").muc.f1 == 0


def test_head_matching_with_no_heads_and_no_tree_warns():
    with pytest.warns(LowcorefWarning, match="first word"):
        scores = lowcoref.score(document([KING, HE]), document([(0, 1), HE]), profile="corefud")
    assert scores.muc.f1 == 100


def test_one_key_mention_takes_the_closest_of_two_responses():
    key, response = parsed([KING, HE]), document([(0, 2), HE], [(2, 2), HIS])
    scores = lowcoref.score(key, response, profile="corefud")
    assert (scores.muc.recall, scores.mentions.precision) == (100, 50)


def test_zeros_pair_by_their_parents_or_by_position():
    def with_zero(word):
        node = EmptyNode(0, word, 1, dependencies=(("11", "nsubj"),))
        return parsed().with_chains([[Mention(*KING), Mention(word, word - 1, (), (node,))]])

    key, response = with_zero(9), with_zero(11)
    by_parent = lowcoref.score(key, response, profile="corefud")
    assert (by_parent.conll, by_parent.metrics["zero"].f1) == (100, 100)
    assert lowcoref.score(key, response, profile="corefud", zero_match="linear").muc.f1 == 0


def test_a_span_in_two_chains_counts_once_or_as_the_corefud_scorer_counts_it():
    key, response = parsed([KING, HE]), parsed([KING, HE], [HIS, HE])
    assert lowcoref.score(key, response, singletons=False).conll == 100
    shared = lowcoref.score(key, response, profile="corefud")
    assert (shared.muc.recall, shared.muc.precision) == (0, 50)


def test_new_chains_replace_those_of_the_file(tmp_path):
    marks = ["(e1--1)", "(e1--1)(e2--1)", "(e2--1)"]
    rows = [f"{i}\tw\t_\t_\t_\t_\t0\t_\t_\tEntity={mark}\n" for i, mark in enumerate(marks, 1)]
    path = tmp_path / "shared.conllu"
    path.write_text("# global.Entity = eid-etype-head\n" + "".join(rows) + "\n")
    with pytest.warns(LowcorefWarning, match="repeated"):
        (read,) = lowcoref.read(path)
    relinked = read.with_chains([read.mentions])
    with pytest.warns(LowcorefWarning, match="in every chain"):
        assert lowcoref.score(read, read, profile="corefud").totals["muc"].recall_denominator == 2
    assert lowcoref.score(relinked, relinked, profile="corefud").conll == 100


def with_inner_zero(tmp_path, *marks, name="key"):
    """Four words, with an empty node after the first."""
    nodes = zip(["1", "1.1", "2", "3", "4"], marks, strict=True)
    rows = [
        f"{i}\tw\t_\t_\t_\t_\t0\t_\t_\t{mark and 'Entity='}{mark or '_'}\n" for i, mark in nodes
    ]
    path = tmp_path / f"{name}.conllu"
    path.write_text("# newdoc id = d\n# global.Entity = eid-etype-head\n" + "".join(rows) + "\n")
    return lowcoref.read(path)[0]


@pytest.mark.parametrize("profile", ["conll", "corefud"])
@pytest.mark.parametrize("extension", ["conllu", "conll", "jsonl"])
def test_a_span_takes_in_the_empty_nodes_between_its_words(tmp_path, profile, extension):
    key = with_inner_zero(tmp_path, "(e1--1", "", "e1)", "", "(e1--1)")
    predicted = key.with_chains([[Mention(0, 1), Mention(3, 3)]])
    lowcoref.write(predicted, tmp_path / f"out.{extension}")
    resplit = Document.from_sentences([["w", "w"], ["w", "w"]], [[(0, 1), (3, 3)]], "d")
    for response in (predicted, resplit, lowcoref.read(tmp_path / f"out.{extension}")):
        assert lowcoref.score(key, response, profile=profile, match="exact").conll == 100
        assert lowcoref.score(response, key, profile=profile, match="exact").conll == 100
        assert lowcoref.errors(key, response).empty
        assert list(lowcoref.changed_links(key.with_chains([]), response, key).effect) == ["fixed"]


def test_a_corefud_file_can_leave_an_inner_empty_node_out(tmp_path):
    key = with_inner_zero(tmp_path, "(e1--1", "", "e1)", "", "(e1--1)")
    parts = with_inner_zero(tmp_path, "(e1[1/2]--1)", "", "(e1[2/2]--1)", "", "(e1--1)", name="b")
    assert lowcoref.score(key, parts).mentions.f1 == 50
    assert lowcoref.score(parts, replace(parts, source=None)).mentions.f1 == 100
