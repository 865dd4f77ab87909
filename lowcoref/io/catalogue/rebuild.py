"""Corpora that are made from a published file, rather than copied."""

from __future__ import annotations

import json
import re
import shutil
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.catalogue.dari_labels import labelled_parts, ntrex_records, ntrex_with_pronouns
from lowcoref.io.writing import write
from lowcoref.storage.files import bundled, read_bytes, read_text
from lowcoref.storage.output import MANIFEST


def rebuild_ntrex(text: Path, folder: Path) -> None:
    """The Dari MMAX2 project, with its raw text in ``Source/``, from NTREX and our labels."""
    home = bundled("corpora") / "dari_ntrex"
    records, lines = ntrex_records(), _ntrex_lines(text)
    write((_labelled(record, lines) for record in records), folder, "mmax2")
    # This is a corpus now, and no later output may replace it.
    (folder / MANIFEST).unlink()
    (folder / "Source").mkdir()
    for record in records:
        source = "".join(lines[line] + "\n" for line, _ in record["sentences"])
        (folder / "Source" / f"{record['name']}.txt").write_bytes(source.encode())
    shutil.copyfile(home / "README.md", folder / "README.md")


def rebuild_ntrex_pronouns(text: Path, folder: Path) -> None:
    """The same documents on their raw text, with suffix pronouns and dropped subjects."""
    lines = _ntrex_lines(text)
    own = {r["name"]: [lines[line] for line, _ in r["sentences"]] for r in ntrex_records()}
    _write_parts("dari_ntrex", {"news": ntrex_with_pronouns(own)}, folder)


def rebuild_wikipedia(archive: Path, folder: Path) -> None:
    """The labelled articles, from the titles and paragraphs of PQuAD's repository."""
    articles = (a for content in _zipped(archive, ".json") for a in json.loads(content)["data"])
    texts = (t for a in articles for t in (a["title"], *(p["context"] for p in a["paragraphs"])))
    _write_parts("fa_wikipedia", labelled_parts("fa_wikipedia", texts), folder)


def rebuild_tico(archive: Path, folder: Path) -> None:
    """The labelled documents, from the segments of TICO-19's translation memory."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False)
    memories = (etree.fromstring(content, parser) for content in _zipped(archive, ".tmx"))
    texts = ("".join(segment.itertext()) for memory in memories for segment in memory.iter("seg"))
    _write_parts("prs_tico19", labelled_parts("prs_tico19", texts), folder)


def _zipped(archive: Path, extension: str) -> list[bytes]:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = [PurePosixPath(name) for name in zipped.namelist()]
            wanted = [m for m in members if m.suffix == extension and not m.name.startswith(".")]
            return [zipped.read(str(member)) for member in wanted]
    except zipfile.BadZipFile as error:
        raise LowcorefError(f"is not the corpus's zip archive: {error}", archive) from None


def _write_parts(home: str, parts: Mapping[str, Sequence[Document]], folder: Path) -> None:
    """A JSON Lines file for each part. Only the texts have checksums, since tokens may improve."""
    (folder / "Source").mkdir()
    for part, documents in parts.items():
        # A second labelling of some documents is no part of the corpus, so it is kept apart.
        write(
            documents,
            folder / ("second.agreement" if part == "second" else f"{part}.jsonl"),
            "jsonl",
        )
        for document in documents:
            (folder / "Source" / f"{document.name}.txt").write_bytes((document.text or "").encode())
    shutil.copyfile(bundled("corpora") / home / "README.md", folder / "README.md")


def _ntrex_lines(text: Path) -> list[str]:
    lines = [line.strip() for line in read_text(text).split("\n")]
    if len(lines) <= max(record["sentences"][-1][0] for record in ntrex_records()):
        raise LowcorefError("has too few lines to be NTREX's newstest2019-ref.prs.txt", text)
    return lines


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
    "ntrex_pronouns": rebuild_ntrex_pronouns,
    "wikipedia": rebuild_wikipedia,
    "tico": rebuild_tico,
    "bencoref": split_bencoref,
}
