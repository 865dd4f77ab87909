import pytest

import lowcoref
from lowcoref import Document, LowcorefError, LowcorefWarning, Mention

CLEAN = (
    "#begin document (story); part 000\n"
    "story\t0\t0\tMina\t(1)\n"
    "story\t0\t1\tmet\t-\n"
    "story\t0\t2\ther\t(2|(1)\n"
    "story\t0\t3\taunt\t2)\n"
    "\n"
    "story\t0\t0\tShe\t(2)\n"
    "story\t0\t1\twaved\t-\n"
    "\n"
    "#end document\n"
)
STORY = Document.from_sentences(
    [["Mina", "met", "her", "aunt"], ["She", "waved"]],
    [[(0, 0), (2, 2)], [(2, 3), (4, 4)]],
    name="story",
)


@pytest.fixture
def read(tmp_path):
    def call(content, name="story.conll", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return lowcoref.read(tmp_path / name, **options)

    return call


def spans(document):
    return [[(mention.start, mention.end) for mention in chain] for chain in document.chains]


def with_cells(*cells):
    rows = "".join(f"d\t0\t{i}\tw{i}\t{cell}\n" for i, cell in enumerate(cells))
    return f"#begin document (d); part 000\n{rows}#end document\n"


ORDINARY = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "spaces for tabs": CLEAN.replace("\t", "   "),
    "spaces and a tab": CLEAN.replace("\t", " ").replace(" (1", "\t(1").replace(" -", "\t-"),
    "doubled tabs": CLEAN.replace("\t", "\t\t"),
    "a doubled tab before the chains": CLEAN.replace("\t-", "\t\t-"),
    "doubled blank lines": CLEAN.replace("\n\n", "\n\n\n"),
    "blank lines with spaces": CLEAN.replace("\n", " \t\n"),
    "comments": "# by hand\n" + CLEAN.replace("story\t0\t1", "# a note (1)\nstory\t0\t1"),
    "a token commented out": CLEAN.replace(
        "story\t0\t1\tmet", "#story\t0\t1\tsaw\t-\nstory\t0\t1\tmet"
    ),
    "no final newline": CLEAN.rstrip(),
    "ids that are not numbers": CLEAN.replace("(1)", "(mina)")
    .replace("(2", "(e-2")
    .replace("\t2)", "\te-2)"),
    "no bars": CLEAN.replace("|", ""),
    "space after the title": CLEAN.replace("000", "000 "),
    "bare title": CLEAN.replace("(story); part 000", "story") + "null\n",
    "no title": CLEAN.partition("\n")[2].replace("#end document\n", ""),
}


@pytest.mark.parametrize("content", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_file_reads_as_the_clean_one(read, content):
    assert list(read(content, name="story")) == [STORY]


@pytest.mark.parametrize(
    "row",
    [
        "{word}\t0\t{i}\t_\t{chains}",
        "{n}\t{word}\t_\t_\t_\t_\t_\t_\t_\t_\t_\t_\t_\t_\t{chains}",
        "d\t{i}\t{word}\t{chains}",
        "{word}\t{chains}",
    ],
)
def test_other_layouts_are_told_by_their_numbers(read, row):
    tokens = [("New York", "(1)"), ("#", "_"), ("1990", "_"), ("it", "(1)")]
    lines = [row.format(word=w, i=i, n=i + 1, chains=c) for i, (w, c) in enumerate(tokens)]
    [document] = read("\n".join(["#begin document 7", *lines, "#end document"]), name="x.conllu")
    assert document.words == ("New York", "#", "1990", "it")
    assert spans(document) == [[(0, 0), (3, 3)]]


def test_columns_become_layers_and_survive_a_round_trip(read, tmp_path):
    text = (
        "#begin document (a/b); part 002\n"
        "a/b\t2\t0\tZahra\tNNP\t(TOP(NP*\t-\t-\t-\tHost\t(PERSON*\t(ARG0*\t(0\n"
        "a/b\t2\t1\tAmiri\tNNP\t*)\t-\t-\t-\tHost\t*)\t*)\t0)\n"
        "a/b\t2\t2\tsang\tVBD\t*)\t-\t01\t-\tHost\t*\t(V*)\t-\n\n#end document\n"
    )
    [document] = read(text)
    assert document.name == "a/b_2"
    assert document.layers.tags == ("NNP", "NNP", "VBD")
    assert document.layers.names == ("B-PERSON", "I-PERSON", "O")
    assert document.layers.lemmas is None
    lowcoref.write(document, tmp_path / "out.conll")
    assert (tmp_path / "out.conll").read_text() == text


@pytest.mark.parametrize(
    ("row", "column"),
    [("d\t0\t{}\t\tNN\t*\t-", 4), ("d\t0\t{}\t\t-", 4), ("{}\t\tlemma\tNN\t-", 2)],
)
def test_the_next_column_never_stands_in_for_missing_words(read, row, column):
    with pytest.raises(LowcorefError, match=f"line 1: column {column}, where the word belongs"):
        read("\n".join(map(row.format, range(4))))


def test_an_empty_column_leaves_the_later_ones_in_place(read):
    [document] = read("d\t0\t0\tcats\t\t*\tcat\t(1)\nd\t0\t1\tran\t\t*\trun\t-\n")
    assert (document.layers.tags, document.layers.lemmas) == (None, ("cat", "run"))


def test_a_long_document_reads_alike_with_tabs_and_with_spaces(read):
    text = with_cells(*["(1", "1)\n", "-"] * 3000)
    [document] = read(text)
    assert (len(document.words), len(document.mentions)) == (9000, 3000)
    assert [document] == list(read(text.replace("\t", " ")))
    with pytest.raises(LowcorefError, match="line 12001: has 4 column"):
        read(text.replace("w8999\t", ""))


def test_documents_may_share_a_name_even_in_files_joined_with_their_marks(read):
    assert list(read(CLEAN.encode("utf-8-sig") * 2)) == [STORY, STORY]


def test_a_mention_may_nest_in_its_own_chain_and_cross_a_sentence(read):
    [document] = read(with_cells("(1", "(1", "1)\n", "1)"))
    assert (spans(document), document.sentence_starts) == ([[(0, 3), (1, 2)]], (0, 3))


def test_openings_come_before_closings_as_in_the_reference_scorer(read):
    assert spans(read(with_cells("(1", "1)|(1", "1)"))[0]) == [[(0, 2), (1, 1)]]


def test_a_bare_id_inside_its_mention_says_nothing_new(read):
    assert spans(read(with_cells("(4", "4", "4)"))[0]) == [[(0, 2)]]


def test_a_span_in_two_chains_stays_in_the_one_named_first(read):
    with pytest.warns(LowcorefWarning, match="1 repeated span"):
        [document] = read(with_cells("(9)", "(2)", "(2)|(9)"))
    assert spans(document) == [[(0, 0), (2, 2)], [(1, 1)]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_cells("-", "(1", "-"), "line 3: .1 opens a mention that is never closed"),
        (with_cells("-", "1)"), "line 3: 1. closes a mention that was never opened"),
        (with_cells("-", "NOUN"), "line 3: the last column holds 'NOUN'"),
        (CLEAN.replace("met\t-", "met"), "line 3: has 4 column"),
        (with_cells("-", "-", "-").replace("\t", " ").replace("w1", "a b"), "line 3: .* a space"),
        (with_cells(*["(1"] * 1001), "line 1002: mentions nest past the limit"),
        (CLEAN.replace("met", "mét").encode("latin-1"), "line 3: .*--encoding"),
        (CLEAN.encode("utf-16-le"), "line 1: .*UTF-16"),
        ("\n \n", "line 1: is empty"),
    ],
    ids=range(9),
)
def test_a_broken_file_names_the_line_and_the_cause(read, text, message):
    with pytest.raises(LowcorefError, match=f"story.conll, {message}"):
        read(text)


def test_a_file_that_stops_early_is_suspect(read):
    with pytest.warns(LowcorefWarning, match="cut short"):
        read(CLEAN.replace("#end document\n", ""))


@pytest.mark.parametrize("encoding", ["windows-1256", "cp1256", "utf_16_le"])
def test_an_encoding_may_be_named(read, encoding):
    content = CLEAN.replace("Mina", "زهرا").encode(encoding)
    assert read(content, encoding=encoding)[0].words[0] == "زهرا"


def test_one_broken_document_can_be_skipped(read):
    with pytest.warns(LowcorefWarning, match="skipped .*line 2"):
        assert list(read(with_cells("(1") + CLEAN, skip_invalid=True)) == [STORY]


def test_what_brackets_cannot_say_is_told(tmp_path):
    chains = [[Mention(0, 2), Mention(1, 3)], [Mention(2, 5, gaps=((3, 3),))]]
    with pytest.warns(LowcorefWarning) as told:
        lowcoref.write(STORY.with_chains(chains), tmp_path / "out.conll")
    assert ["overlap" in str(w.message) for w in told] == [True, False]
    assert spans(lowcoref.read(tmp_path / "out.conll")[0]) == [[(0, 2)], [(2, 5)]]


@pytest.mark.parametrize("empty", ["\t", ""], ids=["as published", "trimmed by an editor"])
def test_an_empty_last_cell_means_no_mention(tmp_path, empty):
    cells = {"My": "\t(0)|(1", "old": empty, "home": "\t1)", "stood": empty}
    rows = [f"d\t0\t{n}\t{word}\t_\t_{last}" for n, (word, last) in enumerate(cells.items())]
    path = tmp_path / "d.conll"
    path.write_text("\n".join(["#begin document (d); part 0", *rows, "", "#end document"]))
    document = lowcoref.read(path)[0]
    assert [document.text_of(mention) for mention in document.mentions] == ["My old home", "My"]
    lowcoref.write(document, tmp_path / "out.conll")
    assert lowcoref.read(tmp_path / "out.conll")[0] == document
