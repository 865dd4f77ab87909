"""Corpora that are made from a published file, rather than copied."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.manifest import MANIFEST
from lowcoref.io.writing import write
from lowcoref.storage.files import bundled, read_bytes, read_text


def rebuild_ntrex(text: Path, folder: Path) -> None:
    """The Dari MMAX2 project, with its raw text in ``Source/``, from NTREX and our labels."""
    home = bundled("corpora") / "dari_ntrex"
    records = sorted(json.loads(read_text(home / "standoff.json")), key=lambda each: each["name"])
    lines = [line.strip() for line in read_text(text).split("\n")]
    if len(lines) <= max(record["sentences"][-1][0] for record in records):
        raise LowcorefError("has too few lines to be NTREX's newstest2019-ref.prs.txt", text)
    write((_labelled(record, lines) for record in records), folder, "mmax2")
    # This is a corpus now, and no later output may replace it.
    (folder / MANIFEST).unlink()
    (folder / "Source").mkdir()
    for record in records:
        source = "".join(lines[line] + "\n" for line, _ in record["sentences"])
        (folder / "Source" / f"{record['name']}.txt").write_bytes(source.encode())
    shutil.copyfile(home / "README.md", folder / "README.md")


def _labelled(record: dict[str, Any], lines: Sequence[str]) -> Document:
    sentences = [[lines[line][a:b] for a, b in tokens] for line, tokens in record["sentences"]]
    chains = [
        [
            Mention(start, end, attributes={"mentiontype": kind.lower(), "coreftype": link.lower()})
            for (start, end), (kind, link) in zip(chain, kinds, strict=True)
        ]
        for chain, kinds in zip(record["chains"], record["kinds"], strict=True)
    ]
    return Document.from_sentences(sentences, name=record["name"]).with_chains(chains)


def split_bencoref(published: Path, folder: Path) -> None:
    """Every eighth document of the published training file, from the first, is dev."""
    content = read_bytes(published).replace(b"\r\n", b"\n")
    documents = re.findall(rb"#begin document.*?#end document", content, re.DOTALL)
    for part, in_dev in (("dev", True), ("train", False)):
        chosen = [text + b"\n" for n, text in enumerate(documents) if (n % 8 == 0) == in_dev]
        (folder / part).mkdir()
        (folder / part / f"{part}.bengali.conll").write_bytes(b"".join(chosen))


REBUILDERS: dict[str, Callable[[Path, Path], None]] = {
    "ntrex": rebuild_ntrex,
    "bencoref": split_bencoref,
}
