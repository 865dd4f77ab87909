import json
import sys
from dataclasses import replace

import pytest
from bidi import get_display
from lxml import html

import lowcoref
from lowcoref import Document, Event, Mention
from lowcoref.core.characters import mention_at
from lowcoref.core.document import EmptyNode
from lowcoref.core.hosts import host_of
from tests.raw import cut

NEWS = "احمد به کابل رفت. او در کابل کار می‌کند."


def lines(document):
    return [line.strip("\u200f") for line in lowcoref.to_text(document).split("\n")[2:] if line]


def test_the_marked_text_then_the_chains():
    sentences = [["Today", "Ali", "met", "his", "son"], ["He", "ran"]]
    chains = [[(0, 0)], [(1, 1), (3, 3)], [(3, 4), (5, 5)]]
    assert lowcoref.to_text(Document.from_sentences(sentences, chains, "a")) == (
        "# a\n\n[Today] [Ali]1 met [[his]1 son]2\n[He]2 ran\n\n1: Ali | his\n2: his son | He\n"
    )
    assert lines(Document.from_sentences(sentences))[-1] == "No chains."


def test_events_have_numbers_of_their_own():
    events = tuple(Event(name, (token,)) for token, name in enumerate("abc"))
    document = replace(cut("raid fled attack"), events=events, event_clusters=(("a", "c"),))
    assert lines(document)[:2] == ["[raid]e1 [fled]e2 [attack]e1", "e1: raid | attack"]


@pytest.mark.parametrize("paragraph", ["L", "R", None])
def test_dari_reads_from_the_right_whichever_way_the_terminal_lays_out_lines(paragraph):
    document = cut("احمد رفت و او 25 بار آمد .", [(0, 0), (3, 3)])
    shown = get_display(lowcoref.to_text(document).split("\n")[2], base_dir=paragraph)
    assert shown.replace("\u200f", "") == "[احمد]1 رفت و [او]1 52 بار آمد ."[::-1]


def test_a_number_stays_beside_its_latin_mention_in_dari():
    document = cut("BBC News گفت که او آمد", [(0, 0), (4, 4)])
    shown = get_display(lowcoref.to_text(document).split("\n")[2])
    assert shown.replace("\u200f", "") == "[CBB]1 sweN گفت که [او]1 آمد"[::-1]


def test_nothing_in_the_text_drives_the_terminal():
    word = "\x1b[2J\u202ea\nb\x9b\r"
    shown = lowcoref.to_text(Document.from_sentences([[word, "it"]], [[(0, 0), (1, 1)]], word))
    assert shown.count(r"\x1b[2Ja b\x9b") == 3
    assert all(line.isprintable() for line in shown.split("\n"))


def test_a_suffix_stays_joined_and_is_listed_with_its_word():
    document = cut("احمد کتاب+ش و پدر+ش", [(0, 0), (2, 2), (5, 5)])
    assert lines(document) == [
        "[احمد]1 کتاب\u200d[\u200dش]1 و پدر[ش]1",
        "1: احمد | ش (کتابش) | ش (پدرش)",
    ]


def test_a_mention_inside_a_token_is_marked_at_its_own_letters():
    document = cut("Ani dan bukunya hilang")
    spans = [[(0, 3), (12, 15)], [(8, 15)]]
    document = document.with_chains([[mention_at(document, [s]) for s in c] for c in spans])
    assert lines(document) == ["[Ani]1 dan [buku[nya]1] hilang", "1: Ani | nya (bukunya)"]


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("buku+nya+,", "bukunya"),
        ("خانه\u200c+اش", "خانه\u200cاش"),
        ("«+او+»", None),
        (".+he+\u200c", None),
        ("แม่+เขา+มา", None),
        ("我+他+来", None),
    ],
)
def test_only_a_part_of_a_word_has_a_host(text, host):
    assert host_of(Mention(1, 1), cut(text)) == host


def test_a_zero_is_listed_with_its_verb():
    document = Document.from_sentences([["Ana", "vino"], ["No", "habló"]])
    zero = Mention(3, 2, empty_nodes=(EmptyNode(1, 1, 1, dependencies=(("2", "nsubj"),)),))
    shown = lines(document.with_chains([[Mention(0, 0), zero]]))
    assert shown == ["[Ana]1 vino", "No [∅]1 habló", "1: Ana | ∅ (habló)"]


def test_a_chains_number_does_not_run_into_the_texts_digits():
    assert lines(cut("他+2020+年+他", [(0, 0), (3, 3)]))[0] == "[他]1 2020年[他]1"


def test_text_is_the_default_on_a_terminal_and_nowhere_else(cli, tmp_path, monkeypatch):
    news, out = tmp_path / "news.txt", tmp_path / "out.txt"
    news.write_text(NEWS, encoding="utf-8")
    expected = lowcoref.to_text(lowcoref.load().resolve(NEWS, "news"))
    assert json.loads(cli("resolve", news).out)["text"] == NEWS
    assert cli("resolve", news, "--to", "text").out == expected
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli("resolve", news).out == expected
    assert json.loads(cli("resolve", news, "--to", "jsonl").out)["text"] == NEWS
    assert cli("resolve", news, "--output", out).status == 0
    assert json.loads(out.read_text(encoding="utf-8"))["text"] == NEWS


def test_a_conllu_file_is_spaced_as_it_says(tmp_path):
    rows = """1 Ana Entity=(e1)|SpaceAfter=No
        2 , _
        3-4 verla _
        3 ver _
        4 la Entity=(e1)
        5-6 al _
        5 a _
        6 el Entity=(e2
        7 rey Entity=e2)|SpaceAfter=No
        8 . _"""
    cells = map(str.split, rows.splitlines())
    body = "".join("\t".join([n, word, *"_" * 7, rest]) + "\n" for n, word, rest in cells)
    (tmp_path / "a.conllu").write_text(f"# newdoc id = a\n# global.Entity = eid\n{body}\n")
    (document,) = lowcoref.read(tmp_path / "a.conllu")
    assert lines(document) == ["[Ana]1, ver[la]1 a [el rey].", "1: Ana | la (verla)"]
    lowcoref.write_report(document, output=tmp_path / "page.html")
    for page in ((tmp_path / "page.html").read_text("utf-8"), document._repr_html_()):
        (line,) = html.fromstring(page).find_class("text")
        assert line.text_content() == "Ana, verla a el rey."
