from pathlib import Path

import pytest

from lowcoref.core.exceptions import LowcorefError, LowcorefWarning
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack, write_pack
from lowcoref.language.packs.pack import Entry, Gender, LanguagePack

MANIFEST = 'format = 1\ncode = "xx"\n'


@pytest.fixture
def pack_of(tmp_path):
    def load(files):
        for name, content in {"pack.toml": MANIFEST, **files}.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_pack(tmp_path)

    return load


@pytest.mark.parametrize("code", ["prs", "en"])
def test_a_written_pack_loads_back_equal(code, tmp_path):
    write_pack(load_pack(code), tmp_path / "copy")
    copy = load_pack(tmp_path / "copy")
    assert copy == load_pack(code)
    assert (copy.name_tagger is None) == (code == "en")


def test_words_that_look_like_syntax_stay_words(tmp_path):
    words = frozenset({"=sum", "-ie", "'-ie", "'s", "#tag", "word", "a,b", "a;b", 'צה"ל', '"x'})
    pack = LanguagePack("xx", stop_words=words, pronouns={"-ie": Entry(agrees=("-ie", "hij"))})
    write_pack(pack, tmp_path)
    assert load_pack(tmp_path) == pack
    assert "\n'=sum\n" in (tmp_path / "stop_words.csv").read_text("utf-8")


def test_a_folder_with_files_is_never_overwritten(tmp_path):
    (tmp_path / "places.csv").write_text("mine")
    with pytest.raises(LowcorefError, match="never overwritten"):
        write_pack(LanguagePack("xx"), tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    "content",
    [
        "word,gender\nزلمی,male\nMina,female\n",
        "\ufeffWord;Gender\r\nزلمي;Male\r\n;\r\nMina ; F",
        "Given names, 2024;;\n;;\nGENDER;WORD;Note\nm;زلمی;a, b\nf;Mina;\n",
        'sep=,\n"word","gender"\n# a comment\n"زلمی", "male"\rMina,female,,\n',
        "word\tgender\r\nزلمی\tmale\r\nword\tgender\r\nMina\tfemale\r\n".encode("utf-16"),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it(pack_of, content):
    assert pack_of({"Given Names.CSV": content}).given_names == {
        "زلمی": Entry(gender=Gender.MALE),
        "mina": Entry(gender=Gender.FEMALE),
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("places.txt", "Herat\r\n \r\nNew  York"),
        ("places.csv", "Herat;;\n;;\nNew York;;\n"),
        ("places.csv", "My places\n\nWord\nHerat\nNew York\n"),
    ],
)
def test_a_list_needs_no_header(pack_of, name, content):
    stray = {".DS_Store": b"\0", "README.txt": "hello", "places copy.csv": "Kabul"}
    assert pack_of({name: content, **stray}).places == {"herat", "new york"}


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("titles.csv", "word,gender\n\nmr,mail\n", 3, "gender cannot be 'mail'"),
        ("titles.csv", "Titles\nword,gendre\n", 2, "rename it gender"),
        ("titles.csv", "mr,male\n", 1, "has no header"),
        ("titles.csv", "word,gender\nmr,male\nMr,female\n", 3, "also on line 2"),
        ("titles.csv", "word,gender\n,male\n", 2, "has no word"),
        ("titles.csv", 'word,gender\n"mr,male\nms,female\n', 2, "quotation mark"),
        ("places.txt", "Herat\nKabul, Balkh\n", 2, "one entry a row"),
        ("places.txt", "Herat\n????\n", 2, "lost in saving"),
        ("places.txt", "Herat\nکابل".encode("cp1256"), 2, "save it as UTF-8"),
        ("pack.toml", MANIFEST + "head_first = yes\n", 3, "not valid TOML"),
        ("pack.toml", MANIFEST + 'head_first = "yes"\n', 3, "true or false"),
        ("pack.toml", MANIFEST + "\nsufixes = []\n", 4, "unknown setting"),
        ("pack.toml", MANIFEST + "suffixes = [1]\n", 3, "must be written like"),
        ("pack.toml", MANIFEST + 'extends = "dari"\n', 3, "en, fa, prs"),
        ("pack.toml", MANIFEST + 'extends = "."\n', 3, "extend itself"),
        ("pack.toml", 'code = "xx"\nformat = 3\nnew = 1\n', 2, "upgrade lowcoref"),
        ("pack.toml", 'code = "xx"\n', 1, "format = 2"),
    ],
)
def test_a_mistake_names_the_file_and_the_line(pack_of, name, content, line, cause):
    with pytest.raises(LowcorefError, match=f"{name}, line {line}: .*{cause}"):
        pack_of({name: content})


def test_what_is_not_read_is_reported(pack_of):
    with pytest.warns(LowcorefWarning, match="column 'source' is not read"):
        assert pack_of({"places.txt": "word,source\nHerat,atlas\n"}).places == {"herat"}
    with pytest.warns(LowcorefWarning, match="animals.csv is not read"):
        pack_of({"places.txt": "", "animals.csv": "word\ncat\n"})
    with pytest.raises(LowcorefError, match=r"rename it pronouns\.csv"), pytest.warns():
        pack_of({"pronoun.csv": "word\nhe\n"})


def test_a_pack_extends_a_bundled_one(pack_of):
    pack = pack_of({"pack.toml": MANIFEST + 'extends = "prs"', "places.txt": "ده افغانان"})
    assert {fold("ده افغانان"), fold("ده‌افغانان"), fold("کابل")} <= pack.places
    assert pack.name_tagger is not None


def test_a_pack_of_format_1_still_loads():
    pack = load_pack(Path(__file__).parents[2] / "fixtures" / "pack_v1")
    assert (pack.code, pack.head_first) == ("prs", True)
    assert pack.pronouns_agree(fold("او"), fold("وی"))
    assert fold("این") in pack.demonstratives
