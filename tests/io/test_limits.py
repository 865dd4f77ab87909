"""The command in a process of its own, under caps on memory, time and disk."""

import json
import subprocess
import sys

import pytest

from lowcoref.io.limits import MAX_TOKENS
from lowcoref.storage.files import MAX_FILE_BYTES

resource = pytest.importorskip("resource")
COMMAND = [sys.executable, "-m", "lowcoref"]


def capped(*arguments, file_bytes=2**30):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
        resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))

    return subprocess.run([*COMMAND, *arguments], preexec_fn=cap, capture_output=True, text=True)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.jsonl").open("wb") as stream:
        stream.write(b'{"sentences": [')
        stream.truncate(MAX_FILE_BYTES + 1)
    done = capped("stats", tmp_path / "big.jsonl")
    assert (done.returncode, "over the limit of 1024 MB" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("name", "start", "token", "end"),
    [
        ("a.conll", "#begin document (a)\n", "w -\n", "#end document\n"),
        ("a.conllu", "", "1\tw\t_\t_\t_\t_\t0\t_\t_\t_\n", ""),
        ("a.jsonl", '{"sentences": [[', '"w",', '"w"]]}'),
    ],
    ids=["conll", "corefud", "jsonl"],
)
def test_a_document_past_the_limit_is_refused(tmp_path, name, start, token, end):
    (tmp_path / name).write_text(start + token * (MAX_TOKENS + 1) + end)
    done = capped("stats", tmp_path / name)
    assert (done.returncode, "limit of 2,000,000 tokens" in done.stderr) == (1, True)


@pytest.fixture
def long_file(tmp_path):
    (tmp_path / "in.jsonl").write_text(json.dumps({"sentences": [["word"] * 20] * 500}))
    return tmp_path / "in.jsonl"


@pytest.mark.parametrize("format", ["conll", "mmax2"])
def test_a_full_disk_leaves_the_earlier_output(cli, long_file, tmp_path, format):
    arguments = ("convert", long_file, "--to", format, "--output", tmp_path / "out")
    assert cli(*arguments).status == 0
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    done = capped(*arguments, file_bytes=10_000)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot be written" in done.stderr
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


def test_a_closed_pipe_is_silent(long_file):
    arguments = [*COMMAND, "convert", long_file, "--to", "conll", "--output", "-"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"#begin document")
        process.stdout.close()
        assert process.stderr.read() == b""
