import functools
import io
import json
import re
import threading
import zipfile
from dataclasses import replace
from http.server import HTTPServer, SimpleHTTPRequestHandler
from xml.sax.saxutils import escape

import pytest

import lowcoref
from lowcoref import LowcorefError
from lowcoref.io.catalogue.entries import Entry, catalogue, sha256
from lowcoref.storage.files import bundled

TEXT = b'{"doc_key": "d", "sentences": [["a"]]}\n'
TINY = Entry("tiny", "xx", "", "a/b", "c0", "MIT", "", {"train/d 1.jsonl": sha256(TEXT)})


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server on this machine, and a function that gives it a file and returns its address."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def serve(path, content):
            (tmp_path / "site" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "site" / path).write_bytes(content)
            return f"http://127.0.0.1:{server.server_port}"

        yield serve
        server.shutdown()


def offer(monkeypatch, entry):
    monkeypatch.setattr("lowcoref.io.catalogue.catalogue", lambda: {entry.name: entry})


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_the_list_has_a_pinned_version_and_a_checksum_for_each(cli):
    entries = json.loads(cli("corpora", "list", "--json").out)
    for entry in entries:
        assert re.fullmatch("[0-9a-f]{40} [0-9a-f]{64}", f"{entry['commit']} {entry['checksum']}")
        assert entry["licence"] and entry["citation"]
    listing = (bundled("corpora") / "checksums" / "dari_ntrex.sha256").read_bytes()
    assert (entries[0]["name"], entries[0]["checksum"]) == ("dari_ntrex", sha256(listing))


def test_an_unknown_name_lists_the_known(cli):
    outcome = cli("corpora", "fetch", "dari")
    assert (outcome.status, "dari_ntrex" in outcome.err) == (2, True)


def test_files_are_fetched_once(cli, mirror, monkeypatch, tmp_path):
    offer(monkeypatch, replace(TINY, folder="my data"))
    address = mirror("a/b/raw/c0/my data/d 1.jsonl", TEXT)
    outcome = cli("corpora", "fetch", "tiny", "--output", tmp_path / "out", "--source", address)
    assert lowcoref.read(outcome.out.strip())[0].name == "d"
    mirror("a/b/raw/c0/my data/d 1.jsonl", b"changed since")
    assert lowcoref.fetch("tiny", tmp_path / "out", source=address) == tmp_path / "out"


def test_an_archive_gives_only_the_listed_files_whatever_its_names(mirror, monkeypatch, tmp_path):
    offer(monkeypatch, TINY)
    archive = zipped({"../../outside": b"x", "b/data.zip": zipped({"../../d.jsonl": TEXT})})
    lowcoref.fetch("tiny", tmp_path / "a" / "out", source=mirror("a/b/archive/c0.zip", archive))
    files = sorted(path.name for path in tmp_path.rglob("*") if path.is_file())
    assert files == ["c0.zip", "d 1.jsonl"]


@pytest.mark.parametrize(
    ("folder", "path", "content", "message"),
    [
        ("x", "a/b/raw/c0/x/d 1.jsonl", b"other", "fails its checksum"),
        ("x", "elsewhere", b"", "HTTP 404"),
        (None, "a/b/archive/c0.zip", zipped({"d.jsonl": b"other"}), "fail their checksum"),
        (None, "a/b/archive/c0.zip", zipped({"d.jsonl": TEXT})[:-30], "is damaged"),
    ],
    ids=range(4),
)
def test_a_bad_download_leaves_nothing(
    mirror, monkeypatch, tmp_path, folder, path, content, message
):
    offer(monkeypatch, replace(TINY, folder=folder))
    with pytest.raises(LowcorefError, match=message):
        lowcoref.fetch("tiny", tmp_path / "out", source=mirror(path, content))
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "mine").touch()
    with pytest.raises(LowcorefError, match="new or empty folder"):
        lowcoref.fetch("dari_ntrex", tmp_path, source=tmp_path / "mine")


def test_the_dari_project_is_rebuilt_from_ntrex_and_the_labels(data, mirror, tmp_path):
    published = data / "mmax2" / "dari_ntrex"
    lines = ["a line of a document that is not labelled"] * 1997
    for record in json.loads((bundled("corpora") / "dari_ntrex" / "standoff.json").read_text()):
        text = (published / "Source" / f"{record['name']}.txt").read_text(encoding="utf-8")
        for (number, _), line in zip(record["sentences"], text.split("\n"), strict=False):
            lines[number] = line
    entry = catalogue()["dari_ntrex"]
    address = mirror(f"{entry.source}/raw/{entry.commit}/{entry.file}", "\r\n".join(lines).encode())
    rebuilt = lowcoref.read(lowcoref.fetch("dari_ntrex", tmp_path / "out", source=address))
    original = lowcoref.read(published)
    assert rebuilt == original
    kinds = [[m.attributes for d in corpus for m in d.mentions] for corpus in (rebuilt, original)]
    assert kinds[0] == kinds[1]


def test_bengali_is_split_from_the_published_file(data, tmp_path):
    folder = data / "entity" / "bn_bencoref"
    dev, train = (
        re.findall(
            rb"(?s)#begin.*?#end document\n", (folder / f"{p}/{p}.bengali.conll").read_bytes()
        )
        for p in ("dev", "train")
    )
    whole = [text for n, first in enumerate(dev) for text in (first, *train[7 * n : 7 * n + 7])]
    (tmp_path / "whole.conll").write_bytes(b"\n".join(whole))
    fetched = lowcoref.fetch("bn_bencoref", tmp_path / "out", source=tmp_path / "whole.conll")
    assert (fetched / "dev" / "dev.bengali.conll").read_bytes() == b"".join(dev)


@pytest.mark.parametrize(("name", "part"), [("fa_wikipedia", "test"), ("prs_tico19", "train")])
def test_labelled_text_is_rebuilt_from_its_makers_archive(data, tmp_path, name, part):
    texts = [file.read_text("utf-8").splitlines() for file in (data / "text" / name).glob("*.txt")]
    articles = [{"title": f"{t[0]} ", "paragraphs": [{"context": p} for p in t[1:]]} for t in texts]
    segments = "".join(
        f"<tu><tuv><seg>{escape(line)}</seg></tuv></tu>" for t in texts for line in t
    )
    with zipfile.ZipFile(tmp_path / "source.zip", "w") as archive:
        archive.writestr("top/Dataset/Validation.json", json.dumps({"data": articles}))
        archive.writestr("all.en-prs.tmx", f"<tmx><body>{segments}</body></tmx>")
    folder = lowcoref.fetch(name, tmp_path / "out", source=tmp_path / "source.zip")
    with pytest.warns(lowcoref.LowcorefWarning, match="inside a"):
        corpus = lowcoref.read(folder / f"{part}.jsonl")
    assert any(mention.is_zero for document in corpus for mention in document.mentions)
    assert corpus.stats()["mentions"] == {"fa_wikipedia": 2927, "prs_tico19": 870}[name]


@pytest.mark.parametrize("name", ["th_thaicoref", "en_litbank"])
def test_published_files_pass_their_checksums(data, mirror, tmp_path, name):
    entry = catalogue()[name]
    for path in entry.checksums:
        place = f"{entry.source}/raw/{entry.commit}/{entry.folder}/{path.rpartition('/')[2]}"
        address = mirror(place, (data / "entity" / name / path).read_bytes())
    fetched = lowcoref.fetch(name, tmp_path / "out", source=address)
    assert sum(path.is_file() for path in fetched.rglob("*")) == len(entry.checksums)
