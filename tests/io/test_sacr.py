import re
import warnings
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning
from lowcoref.core.characters import mention_at
from lowcoref.language.tokeniser.tokenise import tokenise

SAVED = """\
#textid:story

{M1:type="name",note="a &quot;b&quot;" Sara }took {M2:type=noun buku{M3:type="" {M1:type="" nya}}}
home.\\n
It rained.

*****

#title: no part of the text
{M3 She} slept.


#COLOR:M1=hsl(0, 100%, 80%)

#TOKENIZATION-TYPE:3
"""


def chains(document):
    return [[document.text_of(mention) for mention in chain] for chain in document.chains]


def read(folder, text, name="d.txt", **options):
    (folder / name).write_text(text, "utf-8", newline="")
    return lowcoref.read(folder / name, **options)[0]


def through_the_tool(content):
    """What opening and saving does to a file: lines are joined, and the last comments made anew."""
    paragraphs = [" ".join(block.split("\n")).strip() for block in content.split("\n\n")]
    kept = [each for each in paragraphs if each and not each.startswith("#TOKENIZATION")]
    return "\n\n".join(kept) + "\n\n\n\n#COLOR:M1=hsl(0, 100%, 80%)\n\n#TOKENIZATION-TYPE:3\n\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_as_the_tool_saves_it(tmp_path, line_end):
    with pytest.warns(LowcorefWarning, match="inside a token"):
        document = read(tmp_path, SAVED.replace("\n", line_end), repeated_spans="join")
    assert document.name == "story"
    assert document.text == "Sara took bukunya home.\nIt rained.\n\nShe slept."
    assert document.words == tokenise(document.text, "").words
    assert chains(document) == [["Sara", "nya", "She"], ["bukunya"]]
    assert [m.attributes for m in document.mentions[:2]] == [
        {"type": "name", "note": 'a "b"'},
        {"type": "noun"},
    ]


@pytest.mark.filterwarnings("ignore")
def test_a_second_mark_joins_no_chains_unless_asked(tmp_path):
    assert chains(read(tmp_path, SAVED)) == [["Sara", "nya"], ["bukunya"], ["She"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{M1 Sara} left.\n\nThen\n{M2 she\n\nslept}.", "line 4: a mention of M2 is not closed"),
        ("{M1 Sara} left.\nShe} slept.", "line 2: the } after .*She' closes no mention"),
        ("{M1 Sara} left.\n{M1:type=“pro” She} slept.", "line 2: cannot read the mark"),
    ],
)
def test_a_broken_mark_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(LowcorefError, match=message):
        read(tmp_path, text, "d.sacr")


@pytest.mark.parametrize(
    "text",
    [
        "{{Cite web}} and {{Cite book}}",
        "the set {a, b} or {x y}",
        "Take {A1 and B} or {M2 alone}, and {x:x=1 or x=2}.\n#COLOR: red",
        r"{\bf A} {Dear name}",
        r"\section*{The data} \emph{The model} \href{x}{The site} \caption[F1]{F1 by fold}",
    ],
)
def test_braces_in_plain_text_stay_text(tmp_path, text):
    assert read(tmp_path, text).text == text


def test_bare_marks_are_sacr_only_when_asked(tmp_path):
    text = "{M1 Sara} left. {M1 She} slept."
    with pytest.warns(LowcorefWarning, match="give --format sacr"):
        assert read(tmp_path, text).text == text
    assert chains(read(tmp_path, text, format="sacr")) == [["Sara", "She"]]


def test_a_text_beside_sacr_files_is_not_one_of_them(tmp_path):
    (tmp_path / "a.sacr").write_text("{M1 Sara} left.")
    (tmp_path / "b.txt").write_text("Take {A1 and B}.")
    assert [document.name for document in lowcoref.read(tmp_path)] == ["a"]


def test_a_folder_keeps_files_whose_marks_are_late_or_few(tmp_path):
    (tmp_path / "late.txt").write_text("It rained. " * 900 + '{M1:type="name" Sara} left.')
    (tmp_path / "few.txt").write_text("{Omid Omid} left.")
    (tmp_path / "notes.txt").write_text("To do: the rest.")
    assert [chains(d) for d in lowcoref.read(tmp_path)] == [[["Omid"]], [["Sara"]]]


def test_of_the_versions_that_the_tool_saved_the_last_is_read(tmp_path):
    for name, word in {
        "a": "one",
        "a_20240102-090000": "three",
        "a_20240101-100000": "two",
    }.items():
        (tmp_path / f"{name}.sacr").write_text(f"{{M1 {word}}}")
    with pytest.warns(LowcorefWarning, match="2 file.* with a later version"):
        assert [(d.name, chains(d)) for d in lowcoref.read(tmp_path)] == [("a", [["three"]])]


def test_a_saved_version_keeps_its_documents_name_and_place(tmp_path):
    written = [("nw/a", "Sara"), ("admin", "Omid"), ("admin", "Noor")]
    documents = [Document.from_sentences([[word]], [[(0, 0)]], name) for name, word in written]
    lowcoref.write(documents, tmp_path, "sacr")
    for stem in ("nw_a", "admin"):
        (tmp_path / f"{stem}.sacr").rename(tmp_path / f"{stem}_20240102-090000.sacr")
    assert [(d.name, d.words[0]) for d in lowcoref.read(tmp_path)] == written


def test_documents_that_are_named_by_date_are_not_versions_of_one(tmp_path):
    names = ["post_20240101-080000", "post_20240102-080000"]
    documents = [Document.from_sentences([["Sara"]], [[(0, 0)]], name) for name in names]
    lowcoref.write(documents, tmp_path, "sacr")
    assert [document.name for document in lowcoref.read(tmp_path)] == names
    (tmp_path / "post_20250101-090000.sacr").write_text(f"#textid:{names[0]}\n\n{{M1 Noor}}")
    with pytest.warns(LowcorefWarning, match="1 file.* with a later version"):
        found = {document.name: document.words for document in lowcoref.read(tmp_path)}
    assert found == {names[0]: ("Noor",), names[1]: ("Sara",)}


def test_a_corrected_file_keeps_the_corpus_tokens(tmp_path):
    words = [["Dr.", "New York", "{", "left", "}"], ["#", "She's", "back"]]
    document = Document.from_sentences(words, [[(0, 1), (6, 6)]], "my story")
    lowcoref.write(document, tmp_path / "out", "sacr")
    content = (tmp_path / "out" / "my story.sacr").read_text("utf-8")
    assert "\n\n{M1 Dr. New York} ｛ left ｝\n\n＃ {M1 She's} back\n\n" in content
    corrected = through_the_tool(content).replace("back", "{M7 back}").replace("{M1 She", "{M7 She")
    again = read(tmp_path, corrected, "my story_20240101-101010.sacr")
    assert (again.name, again.sentences) == (document.name, document.sentences)
    assert chains(again) == [["Dr. New York"], ["She's", "back"]]

    with pytest.warns(LowcorefWarning, match="no longer fits"):
        edited = read(tmp_path, corrected.replace("left", "went away"))
    assert chains(edited) == chains(again)


@given(
    st.text("ab.ش‌😀{}#*\\n \n\r\t\ufeff\u2028%", max_size=25),
    st.lists(st.tuples(st.integers(0, 24), st.integers(1, 9), st.integers(0, 1)), max_size=4),
)
def test_any_text_comes_back_from_the_tool(tmp_path_factory, text, marks):
    document = tokenise(text, "d")
    spans = {(start, start + size): chain for start, size, chain in marks}
    found = {mention_at(document, [span]): chain for span, chain in spans.items()}
    document = document.with_chains([m for m in found if m and found[m] == n] for n in (0, 1))
    folder = tmp_path_factory.mktemp("sacr")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        lowcoref.write(document, folder / "out", "sacr")
        again = read(folder, through_the_tool((folder / "out" / "d.sacr").read_text("utf-8")))
    left_out = re.findall(r"(\d+) mention\(s\) that cross", str([w.message for w in caught]))
    assert len(again.mentions) == len(document.mentions) - sum(map(int, left_out))
    assert again == (replace(document, chains=again.chains) if left_out else document)


def test_what_sacr_cannot_hold_is_told(tmp_path):
    document = Document.from_sentences([list("abcd")], [[(0, 1)], [(1, 2)]])
    with pytest.warns(LowcorefWarning, match="1 mention.*cross another"):
        lowcoref.write(document, tmp_path / "out", "sacr")
    assert chains(lowcoref.read(tmp_path / "out")[0]) == [["a b"]]
