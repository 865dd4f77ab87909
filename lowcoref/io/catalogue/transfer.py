"""One download over HTTP, which is tried again after a fault and goes on from where it stopped.

What has arrived is kept in a folder that outlives the run, under its checksum or the hash of its
address. An address is pinned to a commit, and checksums catch any change in its bytes.
"""

from __future__ import annotations

import re
import shutil
from pathlib import Path
from time import sleep

import requests

from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.progress import progress
from lowcoref.io.catalogue.entries import sha256

WAITS = (0.5, 1, 2, 4)
"""Seconds before each new try. A try that gets further than any before starts these again."""
_LONGEST_WAIT = 60
_TIMEOUT = 30
_PASSING = {408, 425, 429, 500, 502, 503, 504}


class UnreachableError(LowcorefError):
    """A download that stopped for a cause that may pass. What has arrived is worth keeping."""


class _FaultError(Exception):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


def retrieve(address: str, file: Path, kept: Path, digest: str | None = None) -> Path:
    """Download to ``file``, with whatever an earlier run left in the folder ``kept``."""
    whole = kept / (digest or sha256(address.encode()))
    if not whole.exists():
        part = whole.with_suffix(".part")
        for _ in range(2):
            resumed = _with_retries(address, part)
            if digest is None or sha256(part.read_bytes()) == digest:
                part.replace(whole)
                break
            part.unlink()
            if not resumed:
                break
        if not whole.exists():
            raise LowcorefError("fails its checksum, so it is not the pinned file", address)
    file.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(whole, file))


def _with_retries(address: str, part: Path) -> bool:
    """Complete ``part``, and say whether it was put together from several answers."""
    part.touch()
    furthest, failures = part.stat().st_size, 0
    while True:
        try:
            return _attempt(address, part)
        except _FaultError as fault:
            if part.stat().st_size > furthest:
                furthest, failures = part.stat().st_size, 0
            if failures == len(WAITS):
                raise UnreachableError(
                    f"cannot be downloaded: {fault}; run this again to go on from here, or name a"
                    " mirror or a downloaded copy with --source",
                    address,
                ) from None
            wait = max(WAITS[failures], min(fault.wait, _LONGEST_WAIT))
            progress(f"{fault}; trying again in {wait:g} s")
            sleep(wait)
            failures += 1


def _attempt(address: str, part: Path) -> bool:
    have, version = part.stat().st_size, part.with_suffix(".etag")
    # A range counts the bytes as they are sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity"}
    if have:
        headers["Range"] = f"bytes={have}-"
        if version.exists() and (tag := version.read_text("latin-1")).startswith('"'):
            headers["If-Range"] = tag
    try:
        with requests.get(address, headers=headers, stream=True, timeout=_TIMEOUT) as answer:
            resumed = _resumes(answer, part, address)
            version.write_text(answer.headers.get("ETag", ""), "latin-1")
            with part.open("ab" if resumed else "wb") as stream:
                # Small blocks, since the last is lost if the connection breaks within it.
                stream.writelines(answer.iter_content(1024))
            if answer.raw.length_remaining:
                raise _FaultError("the connection broke")
            return resumed
    except requests.exceptions.ChunkedEncodingError:
        raise _FaultError("the connection broke") from None
    except (requests.ConnectionError, requests.Timeout):
        raise _FaultError("the server cannot be reached") from None
    except requests.RequestException as error:
        raise LowcorefError(f"cannot be downloaded: {error}", address) from None


def _resumes(answer: requests.Response, part: Path, address: str) -> bool:
    """Whether the answer is the rest of ``part``. A server may send the whole file instead."""
    status = answer.status_code
    if status in (206, 416):
        sent = re.fullmatch(r"bytes (\d+)-(\d+)/(\d+|\*)", answer.headers.get("Content-Range", ""))
        if sent and int(sent[1]) == part.stat().st_size and sent[3] in ("*", str(int(sent[2]) + 1)):
            return True
        part.write_bytes(b"")
        raise _FaultError("the server cannot send the rest")
    if status in _PASSING:
        asked = answer.headers.get("Retry-After", "")
        raise _FaultError(f"HTTP {status}", float(asked) if asked.isdecimal() else 0)
    if status != 200:
        advice = "name a mirror or a downloaded copy with --source"
        raise LowcorefError(f"cannot be downloaded: HTTP {status}; {advice}", address)
    return False
