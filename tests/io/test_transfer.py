"""Downloads from a server on this machine that fails as it is told to."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import lowcoref
from lowcoref import LowcorefError
from lowcoref.io.catalogue.entries import Entry, sha256

FILES = {"a.txt": b"first " * 2000, "b.txt": bytes(range(256)) * 40}
ENTRY = Entry("two", "", "", "a/b", "c0", "", "", {n: sha256(c) for n, c in FILES.items()}, "x")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name, asked = self.path.rpartition("/")[2], self.headers.get("Range", "bytes=0-")
        start, content = int(asked[6:-1]), FILES[name]
        self.server.seen.append((name, start))
        fault = self.server.faults.pop(0) if self.server.faults else "none"
        if fault == "hang up":
            return
        start = 0 if fault == "no ranges" else start
        failed = isinstance(fault, int)
        body = b"" if failed else content[start:]
        self.send_response(fault if failed else 206 if start else 200)
        self.send_header("Retry-After", "7" if fault == 429 else "")
        sent = "*" if failed else f"{start}-{len(content) - 1}"
        self.send_header("Content-Range", f"bytes {sent}/{len(content)}")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write({"cut": body[:2048], "other bytes": body[:2048].upper()}.get(fault, body))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("pooch.os_cache", lambda _: tmp_path / "cache")
    monkeypatch.setattr("lowcoref.io.catalogue.catalogue", lambda: {"two": ENTRY})
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.seen, running.waits = [], []
        monkeypatch.setattr("lowcoref.io.catalogue.transfer.sleep", running.waits.append)

        def fetch(*faults):
            running.faults = list(faults)
            running.seen.clear()
            source = f"http://127.0.0.1:{running.server_port}"
            folder = lowcoref.fetch("two", tmp_path / "out", source=source)
            assert {path.name: path.read_bytes() for path in folder.iterdir()} == FILES
            assert not [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
            return [start for name, start in running.seen if name == "a.txt"]

        running.fetch = fetch
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize(
    ("faults", "starts"),
    [
        (["cut"] * 5, [0, 2048, 4096, 6144, 8192, 10240]),
        (["cut", "no ranges"], [0, 2048]),
        (["cut", 416], [0, 2048, 0]),
        (["other bytes"], [0, 2048, 0]),
    ],
    ids=["resumed", "sent whole", "range refused", "spoilt beginning"],
)
def test_a_broken_download_goes_on_from_where_it_stopped(server, faults, starts):
    assert server.fetch(*faults) == starts


def test_a_busy_server_is_given_time(server):
    assert server.fetch(503, "hang up", 429) == [0] * 4
    assert server.waits == [0.5, 1, 7]


def test_a_missing_file_is_not_asked_for_again(server):
    with pytest.raises(LowcorefError, match="HTTP 404"):
        server.fetch(404)
    assert len(server.seen) == 1


def test_the_next_run_keeps_what_has_arrived(server, tmp_path):
    with pytest.raises(LowcorefError, match=r"b\.txt: .*HTTP 503; run this again"):
        server.fetch("none", "cut", *[503] * 4)
    assert not (tmp_path / "out").exists()
    server.fetch()
    assert server.seen == [("b.txt", 2048)]
