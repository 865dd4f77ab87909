import csv
from pathlib import Path

import pytest

import lowcoref
from lowcoref.language.packs.folder import load_pack

TEXTS = Path(__file__).parents[3] / "corpora/esperanto_sample/texts"


def test_a_pack_is_started_from_plain_text_and_ticked(cli, tmp_path):
    folder = tmp_path / "pack"
    assert cli("language", "induce", TEXTS, "--code", "EO", "--output", folder).status == 0
    pack = load_pack(folder)
    assert (pack.code, dict(pack.pronouns)) == ("eo", {})
    assert {"la", "kun", "al"} <= pack.function_words

    with (folder / "pronouns.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    assert {"li", "ŝi", "ĝin", "ili"} <= {row["word"] for row in rows[:10]}
    assert all(f"[{row['word']}]" in row["note"].lower() for row in rows)
    text = (folder / "pronouns.csv").read_text("utf-8")
    (folder / "pronouns.csv").write_text(text.replace("\nli,", "\nli,x"), "utf-8")
    assert list(load_pack(folder).pronouns) == ["li"]
    suggested = lowcoref.suggest(lowcoref.read(TEXTS), folder)
    assert "Li" in {d.text_of(m) for d in suggested for m in d.mentions}


def pack_of(folder, version, rows):
    (folder / "pack.toml").write_text(f'format = {version}\ncode = "xx"\n')
    (folder / "pronouns.csv").write_text("word,Tick,note,person\n" + "\n".join(rows), "utf-8")
    return list(load_pack(folder).pronouns)


def test_a_row_counts_if_it_is_ticked_filled_in_or_added(tmp_path):
    kept = ["a,x,seen", "b,✓,seen", "c,TRUE,seen", "d,,seen,third", "e"]
    left = ["f,,seen", "g, ,seen", "h,No,seen,third", "i,FALSE,seen", "j,0"]
    assert pack_of(tmp_path, 2, [*kept, *left]) == list("abcde")
    assert pack_of(tmp_path, 2, ["a,x", "b,", "c"]) == ["a"], "with the notes cleared"


def test_format_1_has_no_ticks(tmp_path):
    with pytest.warns(lowcoref.LowcorefWarning, match="'tick' is not read"):
        assert pack_of(tmp_path, 1, ["a,x,seen", "b,,seen"]) == ["a", "b"]
