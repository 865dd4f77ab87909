import pytest

from lowcoref import Event, LowcorefError, LowcorefWarning, read
from lowcoref.io.event_corpora import prepare

SENTENCES = ["Fire hit homes", "People fled the blaze", "It burnt"]
TOKENS = [(s, word) for s, sentence in enumerate(SENTENCES) for word in sentence.split()]
MARKABLES = """
<ACTION_OCCURRENCE m_id="1"><token_anchor t_id="7"/></ACTION_OCCURRENCE>
<NEG_ACTION_STATE m_id="2"><token_anchor t_id="5"/></NEG_ACTION_STATE>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="1"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="9"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="5"><token_anchor t_id="4"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="6" instance_id="ACT1"/>
"""
COREFERENCE = """
<CROSS_DOC_COREF><source m_id="1"/><source m_id="3"/><target m_id="6"/></CROSS_DOC_COREF>
<INTRA_DOC_COREF><source m_id="4"/><source m_id="1"/></INTRA_DOC_COREF>
"""
PLOT = """
<PLOT_LINK relType="PRECONDITION"><source m_id="3"/><target m_id="2"/></PLOT_LINK>
<PLOT_LINK relType="FALLING_ACTION"><source m_id="4"/><target m_id="2"/></PLOT_LINK>
<PLOT_LINK><source m_id="1"/><target m_id="2"/></PLOT_LINK>
<TLINK relType="BEFORE"><source m_id="1"/><target m_id="2"/></TLINK>
"""
HIEVE = """<ArticleInfo><Text>The war began.
Anti-war marches and fighting</Text>
<Events>{}</Events><Relations>{}</Relations></ArticleInfo>""".format(
    "".join(
        f"<EventMentionInfo><ID>{number}</ID><AnchorText>{word}</AnchorText><Type>Occurrence</Type>"
        f"<Position>{at}</Position></EventMentionInfo>"
        for number, word, at in [(2, "war", 20), (1, "war", 4), (3, "fight", 36)]
    ),
    "".join(
        f"<HierarchyRelationInfo><SuperEventID>1</SuperEventID><SubEventID>{other}</SubEventID>"
        f"<Type>{kind}</Type></HierarchyRelationInfo>"
        for other, kind in [(2, "Coref"), (3, "SuperSub")]
    ),
)


def cat(relations):
    tokens = "\n".join(
        f'<token t_id="{i}" sentence="{s}">{word}</token>' for i, (s, word) in enumerate(TOKENS, 1)
    )
    return (
        f"<Document>{tokens}<Markables>{MARKABLES}</Markables>"
        f"<Relations>{relations}</Relations></Document>"
    )


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


@pytest.fixture
def published(tmp_path):
    for topic in (1, 5, 36):
        save(tmp_path / f"ecbplus/ECB+/{topic}/{topic}_1ecb.xml", cat(COREFERENCE))
        save(tmp_path / f"storyline/{topic}/{topic}_1ecb.xml.xml", cat(PLOT))
    rows = "Topic;File;Sentence Number\r\n1;1ecb;1\r\n1;1ecb;2\r\n;;\r\n5;1ecb;0\r\n36;1ecb;0"
    save(tmp_path / "ecbplus/ECBplus_coreference_sentences.csv", rows)
    return tmp_path


def test_cat_events_are_numbered_in_text_order_whatever_their_ids(tmp_path):
    (document,) = read(save(tmp_path / "3_4ecb.xml.xml", cat(COREFERENCE + PLOT)))
    assert (document.name, document.sentence_starts) == ("3_4ecb", (0, 3, 7))
    assert [(e.id, *e.tokens) for e in document.events] == [
        ("e1", 0),
        ("e2", 4),
        ("e3", 6),
        ("e4", 8),
    ]
    assert document.events[1].type == "NEG_ACTION_STATE"
    assert document.event_clusters == (("e1", "e3", "e4"),)
    assert document.after == (("e1", "e2"), ("e2", "e4"))
    assert list(map(document.text_of, document.mentions)) == ["People"]


@pytest.mark.parametrize("drift", [0, 1])
def test_hieve_positions_become_tokens_whatever_the_line_ends(tmp_path, drift):
    content = HIEVE.replace(">20<", f">{20 + drift}<").replace(">36<", f">{36 + drift}<")
    with pytest.warns(UserWarning, match="inside a token"):
        (document,) = read(save(tmp_path / "a-1.xml", content.replace("\n", "\r\n")))
    assert [(e.id, document.words[e.tokens[0]]) for e in document.events] == [
        ("1", "war"),
        ("2", "war"),
        ("3", "fighting"),
    ]
    assert [document.text[a:b] for a, b in document.events[2].exact_characters] == ["fight"]
    assert (document.event_clusters, document.subevent) == ((("1", "2"),), (("1", "3"),))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (cat(PLOT.replace('"3"', '"33"')), "document 'd1': .*unknown markable '33'"),
        (cat(PLOT.replace('"3"', '"5"')), "must join two events"),
        (cat("").replace('anchor t_id="7"', 'anchor t_id="70"'), "unknown token '70'"),
        (cat("").replace('m_id="2"', 'm_id="1"'), "m_id of its own"),
        (HIEVE.replace("<SubEventID>3", "<SubEventID>9"), "document 'd1': .*unknown event '9'"),
        (HIEVE.replace("<SubEventID>2", "<SubEventID>9"), "document 'd1': .*unknown event '9'"),
        (HIEVE.replace(">4<", ">8<"), "event '1' is 'war', but"),
        (HIEVE.replace(">4<", ">-4<"), "not a character position"),
        (HIEVE.replace("SuperSub<", "Cause<"), "unknown link type"),
    ],
)
def test_a_malformed_file_is_an_error(tmp_path, content, message):
    with pytest.raises(LowcorefError, match=message):
        read(save(tmp_path / "d1.xml", content))


def test_ecbplus_keeps_the_events_of_listed_sentences_and_splits_by_topic(published):
    save(published / "ecbplus/ECB+/1/1_2ecb.xml", cat(""))
    (train,), (dev,) = prepare("ecbplus", published / "ecbplus")
    assert prepare("ecbplus", published / "ecbplus", parts=["test"])[0][0].name == "36_1ecb"
    assert [(e.id, *e.tokens) for e in train.events] == [("e1", 4), ("e2", 6), ("e3", 8)]
    assert (train.event_clusters, train.chains, len(train.words)) == ((("e2", "e3"),), (), 9)
    assert (dev.name, dev.events) == ("5_1ecb", (Event("e1", (0,), "ACTION_OCCURRENCE"),))


def test_a_broken_first_row_of_the_sentence_list_is_not_taken_for_a_title(published):
    rows = "Topic,File,Sentence Number\nn/a,1ecb,1\n1,1ecb,2\n"
    save(published / "ecbplus/ECBplus_coreference_sentences.csv", rows)
    with pytest.raises(LowcorefError, match="line 2: expected a row such as"):
        prepare("ecbplus", published / "ecbplus")


def test_storyline_takes_its_clusters_from_ecbplus_and_drops_cycles(published):
    with pytest.warns(LowcorefWarning, match="3 closing a cycle"):
        (train,), _ = prepare("storyline", published / "storyline")
    assert (train.event_clusters, train.after) == ((("e1", "e3", "e4"),), (("e1", "e2"),))


def test_a_missing_part_of_a_corpus_is_named(published):
    (published / "ecbplus").rename(published / "elsewhere")
    with pytest.raises(LowcorefError, match="--ecbplus"):
        prepare("storyline", published / "storyline")
    with pytest.raises(LowcorefError, match="holds no list of checked sentences"):
        prepare("ecbplus", published / "storyline")


def test_the_published_ecbplus_gives_the_usual_counts(data):
    _, dev = prepare("ecbplus", data / "events" / "ecbplus")
    assert [dev.stats()[n] for n in ("documents", "events", "event_chains")] == [196, 1245, 202]
