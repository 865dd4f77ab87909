def test_the_packs_are_listed(cli):
    listed = cli("language")
    assert [line.split()[0] for line in listed.out.splitlines()] == ["code", "en", "fa", "prs"]
    assert cli("language", "list") == listed


def test_a_pack_is_induced_edited_and_checked(cli, sample_path, tmp_path):
    induced = cli("language", "induce", sample_path, "--output", tmp_path / "pack")
    assert induced.status == 0
    assert cli("language", "check", tmp_path / "pack").out == induced.out

    (tmp_path / "pack" / "titles.csv").write_text("word,gender\nmr,mail\n")
    checked = cli("language", "check", tmp_path / "pack")
    assert checked.status == 1
    assert "titles.csv, line 2: gender cannot be 'mail'" in checked.err
    assert cli("language", "induce", sample_path, "--output", tmp_path / "pack").status == 1


def test_inducing_needs_chains(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"sentences": [["Hello"]]}\n')
    outcome = cli("language", "induce", tmp_path / "a.jsonl", "--output", tmp_path / "pack")
    assert outcome.status == 1
    assert "no chain" in outcome.err
    assert not (tmp_path / "pack").exists()


def test_a_pronoun_inside_words_is_induced_and_plain_text_is_left_out(cli, tmp_path):
    (tmp_path / "gold").mkdir()
    for name in ("Sari", "Budi", "Dewi", "Agus", "Rina", "Joko"):
        things = ("buku", "rumah", "mobil", "meja", "kuda", "topi")
        text = " ".join(f"{{M1 {name}}} ada {t}. Kami lihat {t}{{M1 nya}} itu." for t in things)
        (tmp_path / "gold" / f"{name}.sacr").write_text(text)
    (tmp_path / "raw.txt").write_text("Kami lihat bukunya itu. " * 200)
    given = tmp_path / "gold", tmp_path / "raw.txt"
    outcome = cli("language", "induce", *given, "--output", tmp_path / "pack")
    assert "left out 1 document(s) of plain text" in outcome.err
    assert "\nnya," in (tmp_path / "pack" / "pronouns.csv").read_text("utf-8")
