import re
from dataclasses import replace

import pytest

from lowcoref import Document, Event, LowcorefError, LowcorefWarning, read, write

TEXT = "Ana set it off.\nShe fled the blast.\n"
ANN = """\
T1\tAttack 4 7;11 14\tset off
T2\tTransport 20 24\tfled
T3\tAttack 29 34\tblast
T4\tPerson 0 3\tAna
T5\tPerson 16 19\tShe
T6\tThing 8 10\tit
E1\tAttack:T1
E2\tTransport:T2\x20
E3\tAttack:T3
A1\tRealis E1 Actual
R1\tCoreference Arg1:E3 Arg2:E1\t
R2\tAfter Arg2:E2 Arg1:E1
R3\tSubevent Parent:E3 Child:T2
*\tCoreference T4 T5
#1\tAnnotatorNotes T1\ta note
"""
COUNTING_CR = ANN.replace("20 24", "21 25").replace("29 34", "30 35").replace("16 19", "17 20")


@pytest.fixture
def load(tmp_path):
    def call(annotations, text=TEXT):
        (tmp_path / "d1.ann").write_bytes(annotations.encode())
        (tmp_path / "d1.txt").write_bytes(text.encode())
        return read(tmp_path)[0]

    return call


@pytest.mark.parametrize(
    ("annotations", "text"),
    [
        (ANN, TEXT),
        (ANN.replace("\n", "\r\n"), TEXT.replace("\n", "\r\n")),
        (COUNTING_CR, TEXT.replace("\n", "\r\n")),
        (COUNTING_CR, TEXT),
        ("\ufeff" + ANN.replace("\t", " "), "\ufeff" + TEXT),
        (ANN.replace("20 24\t", "19 25\t "), TEXT),
        ("\n".join(ANN.splitlines()[::-1]), TEXT),
    ],
)
def test_events_and_entity_chains(load, annotations, text):
    document = load(annotations, text)
    assert document.text == text.removeprefix("\ufeff")
    assert document.events == (
        Event("E1", (1, 3), "Attack", "Actual"),
        Event("E2", (6,), "Transport"),
        Event("E3", (8,), "Attack"),
    )
    assert document.event_clusters == (("E1", "E3"),)
    assert (document.after, document.subevent) == ((("E1", "E2"),), (("E3", "E2"),))
    assert [list(map(document.text_of, c)) for c in document.chains] == [["Ana", "She"], ["it"]]


@pytest.mark.parametrize(
    ("span", "text"), [("5 8", "\ufeffAna ran"), ("7 10", "😀😀 a ran"), ("5 8", "😀😀 a ran")]
)
def test_offsets_may_count_the_byte_order_mark_or_utf16_units(load, span, text):
    document = load(f"T1\tWord {span}\tran", text)
    assert document.text_of(document.mentions[0]) == "ran"


def test_a_span_inside_a_word_does_not_split_it(load):
    with pytest.warns(UserWarning, match="inside a token"):
        document = load("T1\tPerson 4 5\tש", "ספרוש בא")
    assert document.words == ("ספרוש", "בא")
    assert document.text_of(document.mentions[0]) == "ש"


def test_plain_spans_are_events_if_their_type_takes_event_links(load):
    spans = "".join(ANN.splitlines(keepends=True)[:4])
    document = load(spans + "R1\tAfter Arg1:T1 Arg2:T2")
    assert [event.id for event in document.events] == ["T1", "T2", "T3"]
    assert len(document.mentions) == 1


def test_what_is_not_read_is_counted(load):
    with pytest.warns(LowcorefWarning, match="1 event argument, 1 Owns"):
        load(ANN.replace("Attack:T1", "Attack:T1 Agent:T4") + "R9\tOwns Arg1:T4 Arg2:T6")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Arg2:E2", "Arg2:E9", "line 12: document 'd1': names the unknown id 'E9'"),
        ("Attack:T3", "Attack:T9", "line 9: .*unknown id 'T9'"),
        ("Attack:T3", "Attack:E1", "trigger of 'E3' must be a span"),
        ("T6", "T5", "line 6: the id 'T5' is used twice"),
        ("20 24", "21 26", "line 2: 'T2' is 'fled', but .* 'led t'"),
        ("20 24", "20 240", "line 2: 'T2'"),
        ("20 24\tfled", "19 20\t ", "line 2: 'T2' covers no token"),
        ("20 24", "20", "line 2: expected a line such as"),
        ("A1", "X1", "line 10: expected a line such as"),
    ],
)
def test_a_malformed_file_is_an_error(load, old, new, message):
    with pytest.raises(LowcorefError, match=message):
        load(ANN.replace(old, new))


def test_annotations_without_their_text_are_an_error(tmp_path):
    (tmp_path / "d1.ann").write_text(ANN)
    with pytest.raises(LowcorefError, match=r"put d1\.txt beside it"):
        read(tmp_path)


def test_written_spans_quote_the_text_exactly_as_brat_requires(load, tmp_path):
    document = load("T1\tPlace 0 8\tNew York", "New\nYork")
    write(document, tmp_path / "out", "brat")
    assert (tmp_path / "out" / "d1.ann").read_text() == "T1\tPlace 0 3;4 8\tNew York\n"
    assert read(tmp_path / "out")[0] == document


def test_types_get_names_that_brat_takes_and_read_back_as_they_were(tmp_path):
    kinds = ["Conflict.Attack", "Conflict_Attack", "حمله", "سفر", "a b|c", "-"]
    events = tuple(Event(f"E{n + 1}", (n,), kind, "not, sure") for n, kind in enumerate(kinds))
    document = replace(Document.from_sentences([["واژه"] * 6], name="d"), events=events)
    write(document, tmp_path, "brat")
    stored = re.findall(r"^T\d\t(\S+)", (tmp_path / "d.ann").read_text("utf-8"), re.MULTILINE)
    assert len(set(stored)) == 6 and all(
        re.fullmatch(r"-*[A-Za-z0-9_][\w-]*", s, re.A) for s in stored
    )
    assert set(stored) < set((tmp_path / "annotation.conf").read_text("utf-8").splitlines())
    visual = (tmp_path / "visual.conf").read_text("utf-8")
    assert "[options]\nText\tdirection:rtl\n" in visual and f"{stored[2]} | حمله\n" in visual
    assert read(tmp_path)[0].events == events


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000", " "])
def test_a_space_inside_a_token_comes_back(tmp_path, space):
    sentences = [[f"10{space}000", "fans", "came"], ["They", "sang"]]
    document = Document.from_sentences(sentences, [[(0, 1), (3, 3)]])
    write(document, tmp_path, "brat")
    (back,) = read(tmp_path)
    assert (back.words, back.chains) == (document.words, document.chains)


def test_a_second_mark_with_a_numbered_type_names_the_entity(tmp_path):
    marks = ["PER 0 3\tAna", "PER 16 19\tShe", "VEH 8 10\tit", "Ana-0 0 3\tAna", "Ana-0 16 19\tShe"]
    (tmp_path / "d.txt").write_text(TEXT)
    (tmp_path / "d.ann").write_text("".join(f"T{n}\t{mark}\n" for n, mark in enumerate(marks)))
    chains = read(tmp_path)[0].chains
    assert [[m.attributes["type"] for m in chain] for chain in chains] == [["PER", "PER"], ["VEH"]]


def test_litbanks_event_spans_are_events(tmp_path):
    (tmp_path / "novel.txt").write_text("She died in May .")
    (tmp_path / "novel.ann").write_text("T1\tEVENT 4 8\tdied\n")
    (document,) = read(tmp_path)
    assert ([event.tokens for event in document.events], document.chains) == ([(1,)], ())
