from dataclasses import replace

import pytest

from lowcoref import Event, LowcorefError, LowcorefWarning, read, write
from lowcoref.metrics.events import score_events

pytestmark = pytest.mark.filterwarnings("ignore:.*only the triggers")

TEXT = "They set it off.\nGuards fled the blast.\n"
TBF = """\
#BeginOfDocument d1
run\td1\tE1\t5,8;12,15\tset off\tAttack\tActual
run\td1\tE2\t24,28\tfled\tTransport\tActual\t0.9
run\td1\tE3\t33,38\tblast\tAttack\tNOT_ANNOTATED
@Coreference\tC1\tE1,E3
@After\tA1\tE1,E2
@Subevent\tS1\tE3,E2
#EndOfDocument
"""
BY_TOKEN = TBF.replace("5,8;12,15", "t4,t2").replace("24,28", "t7").replace("33,38", "t9")
EVENTS = (
    Event("E1", (1, 3), "Attack", "Actual"),
    Event("E2", (6,), "Transport", "Actual"),
    Event("E3", (8,), "Attack"),
)


def table(inclusive=False):
    rows, end = ["token_id\ttoken_str\ttok_begin\ttok_end"], 0
    for number, word in enumerate(TEXT.replace(".", " .").split(), 1):
        start = TEXT.index(word, end)
        end = start + len(word)
        rows.append(f"t{number}\t{word}\t{start}\t{end - inclusive}")
    return "\n".join(rows)


@pytest.fixture
def load(tmp_path):
    def call(content, companions=()):
        for name, text in {"key.tbf": content, **dict(companions)}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read(tmp_path)[0]

    return call


@pytest.mark.parametrize(
    ("content", "companions"),
    [
        (TBF, {"d1.txt": TEXT}),
        (TBF, {"txt/d1.txt": TEXT.replace("\n", "\r\n")}),
        (TBF, {"source/d1.xml": TEXT}),
        (TBF, {"d1.tab": table()}),
        (TBF, {"d1.tab": table().replace("token_id", "Token ID").replace("\n", "\tNN\n")}),
        (TBF, {"d1.tab": table().replace("\t", " ")}),
        (TBF.replace("24,28", "23,28"), {"d1.txt": TEXT}),
        (BY_TOKEN, {"tkn/d1.txt.tab": table(inclusive=True), "d1.txt": TEXT}),
        (BY_TOKEN.replace("t4,t2", "2,4").replace("\tt", "\t"), {"tkn/d1.tab": table()}),
    ],
)
def test_words_come_from_the_text_or_the_token_table(load, content, companions):
    document = load(content, companions)
    assert [" ".join(s) for s in document.sentences] == [
        "They set it off .",
        "Guards fled the blast .",
    ]
    assert document.events == EVENTS
    assert document.event_clusters == (("E1", "E3"),)
    assert (document.after, document.subevent) == ((("E1", "E2"),), (("E3", "E2"),))


def test_without_text_the_triggers_are_the_words(load):
    with pytest.warns(LowcorefWarning, match="only the triggers .* d1.txt"):
        assert load(TBF).words == ("set", "off", "fled", "blast")
    assert " ".join(load(BY_TOKEN).words) == "_ _ set _ off _ _ fled _ blast"


@pytest.mark.parametrize("content", [TBF, BY_TOKEN])
def test_spans_survive_json_lines_without_a_text(load, tmp_path, content):
    key = load(content)
    write(key, tmp_path / "a.jsonl")
    write(read(tmp_path / "a.jsonl"), tmp_path / "b.tbf")
    (copy,) = read(tmp_path / "b.tbf")
    assert copy == key
    assert [e.span for e in copy.events] == [e.span for e in key.events]


def test_a_key_with_text_scores_a_response_without(load):
    response, key = load(TBF), load(TBF, {"d1.txt": TEXT})
    assert score_events(key, response).mean == 100


def test_a_response_that_keeps_the_words_needs_no_spans(load):
    key = load(TBF)
    response = replace(key, events=tuple(replace(event, span=None) for event in key.events))
    assert score_events(key, response).mean == 100


def test_token_offsets_are_never_scored_against_character_offsets(load):
    with pytest.raises(LowcorefError, match="same kind"):
        score_events(load(TBF), load(BY_TOKEN))


@pytest.mark.parametrize(
    "saved",
    [
        TBF.encode("utf-16"),
        TBF.encode("utf-8-sig"),
        TBF.replace("\n", "\r\n"),
        TBF.replace("\t", "  "),
        TBF.replace("\t", "\t\t"),
        TBF.replace("\n", " \n \n# note\n").strip(),
        TBF.replace("E1,E3", "E1, E3"),
        TBF.replace("E1,E3", "E1,\tE3"),
        TBF.replace("5,8;12,15", "12,15;5,6;6,8"),
    ],
)
def test_a_file_as_people_save_it(load, saved):
    document, clean = load(saved), load(TBF)
    assert document == clean
    assert [e.span for e in document.events] == ["5,8;12,15", "24,28", "33,38"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#EndOfDocument\n", "", "line 1: .*cut short"),
        ("#EndOfDocument", "#BeginOfDocument d2", "line 8: .*no #EndOfDocument"),
        ("#BeginOfDocument d1\n", "", "line 1: .*outside a document"),
        ("\tTransport\tActual\t0.9", "\tActual", "line 3: .*7 fields"),
        ("d1\tE2", "d2\tE2", "line 3: names the document 'd2'"),
        ("\tE2\t", "\tE1\t", "line 3: .*two events have the id 'E1'"),
        ("24,28", "28,24", "line 3: event 'E2' has the span"),
        ("24,28", "24", "line 3: event 'E2' has the span"),
        ("24,28", "9" * 5000 + ",1", "line 3: event 'E2' has the span"),
        ("24,28", "t7", "mixes token ids"),
        ("E1,E2", "E1,E9", "line 6: document 'd1': .*unknown event 'E9'"),
        ("E1,E2", "E1,E2,E3", "line 6: .*two events"),
        ("E1,E3", "E1 E3", "line 5: .*unknown event 'E1 E3'"),
        ("@After", "@Coreference", "line 6: .*two @Coreference lines"),
        ("@After", "@Before", "line 6: unknown relation"),
    ],
)
def test_a_malformed_file_is_an_error(load, old, new, message):
    with pytest.raises(LowcorefError, match=message):
        load(TBF.replace(old, new))


@pytest.mark.parametrize(
    ("content", "companions", "message"),
    [
        (TBF, {"d1.txt": "Then " + TEXT}, "'E1' of document 'd1' is 'set off', but"),
        (BY_TOKEN.replace("t7", "t70"), {"d1.tab": table()}, "'E2' names the token 't70'"),
        (BY_TOKEN, {"d1.tab": table() + "\nt1\tx\t50\t51"}, "two tokens have the id"),
        (BY_TOKEN.replace("t7", "t999999999"), {}, "over the limit"),
    ],
)
def test_offsets_that_do_not_fit_are_an_error(load, content, companions, message):
    with pytest.raises(LowcorefError, match=message):
        load(content, companions)


def test_a_name_does_not_lead_to_a_text_in_another_folder(load):
    assert load(TBF.replace("d1", "other/d1"), {"other/d1.txt": TEXT}).text is None
