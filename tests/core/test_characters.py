from dataclasses import replace

import pytest

import lowcoref
from lowcoref.core.characters import characters_of, mention_at, widened
from lowcoref.core.document import Mention
from lowcoref.language.tokeniser.tokenise import tokenise

TEXT = "Ani membaca bukunya.  Dia\u200f senang."
ANNOTATION = """T1\tMention 0 3\tAni
T2\tMention 16 19\tnya
T3\tMention 12 19\tbukunya
T4\tAct 7 11\tbaca
E1\tAct:T4
R1\tCoreference Arg1:T1 Arg2:T2
"""


@pytest.fixture
def annotated(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "in/a.ann").write_text(ANNOTATION, encoding="utf-8")
    with pytest.warns(UserWarning, match="2 mention.s. begin or end inside a token"):
        return lowcoref.read(tmp_path / "in")[0]


@pytest.mark.parametrize(
    ("spans", "expected"),
    [
        ([(0, 11)], Mention(0, 1)),
        ([(3, 12)], Mention(1, 1)),
        ([(20, 25)], Mention(4, 4)),
        ([(16, 19)], Mention(2, 2, characters=((16, 19),))),
        ([(3, 16)], Mention(1, 2, characters=((4, 16),))),
        ([(12, 16), (16, 19)], Mention(2, 2)),
        ([(0, 3), (12, 16)], Mention(0, 2, ((1, 1),), characters=((0, 3), (12, 16)))),
        ([(20, 22)], None),
    ],
)
def test_a_mention_has_characters_only_if_it_ends_inside_a_token(spans, expected):
    assert mention_at(tokenise(TEXT, "a"), spans) == expected


def test_the_annotation_has_no_say_in_the_tokens(annotated):
    assert annotated.words == tokenise(TEXT, "a").words
    assert [annotated.text_of(m) for m in annotated.mentions] == ["Ani", "bukunya", "nya"]
    assert characters_of(annotated.events[0], annotated.offsets) == ((7, 11),)


@pytest.mark.parametrize("name", ["jsonl", "brat"])
def test_exact_characters_survive_conversion(annotated, tmp_path, name):
    lowcoref.write(annotated, tmp_path / "out", name)
    with pytest.warns(UserWarning, match="inside a token"):
        again = lowcoref.read(tmp_path / "out")[0]
    assert (again.chains, again.events) == (annotated.chains, annotated.events)
    assert again.cut_from_text


def test_a_format_of_tokens_says_what_it_lost(annotated, tmp_path):
    with pytest.warns(UserWarning, match="0 were widened to whole tokens, and 1 left out"):
        lowcoref.write(replace(annotated, events=()), tmp_path / "out.conll")


def test_the_whole_token_is_not_the_misfit(annotated):
    with pytest.warns(UserWarning, match="only singletons"):
        scores = lowcoref.score(annotated, widened(annotated))
    assert scores.mentions.recall == pytest.approx(200 / 3)
    whole = replace(annotated, events=(replace(annotated.events[0], exact_characters=None),))
    with pytest.warns(UserWarning, match="1 of the key's 1 events"):
        lowcoref.events.score(annotated, whole)
