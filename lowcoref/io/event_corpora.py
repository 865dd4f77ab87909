"""ECB+, Event StoryLine and HiEve, from their published files to training and dev documents.

Documents keep all their words, so that layers align with them, and no entity chains.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from lowcoref.core.document import Corpus, Document
from lowcoref.core.event_graph import drop_impossible_links
from lowcoref.core.exceptions import LowcorefError, choose
from lowcoref.core.union_find import chained
from lowcoref.io.cat import read_cat
from lowcoref.io.columns import named_columns
from lowcoref.io.hieve import read_hieve
from lowcoref.storage.files import PathLike

PARTS = ("train", "dev", "test")

_ECB_DEV = (2, 5, 12, 18, 21, 23, 34, 35)
_ECB_TEST = range(36, 46)
_STORYLINE_DEV = (5, 7, 8, 32, 33, 35)
_ECB_FILE = r"\d+_\d+ecb(plus)?\.xml"
_STORYLINE_FILE = _ECB_FILE + r"\.xml"
_SENTENCE_LIST = r"ECBplus_coreference_sentences\.csv"
_SENTENCE_HEADINGS = {"Topic": "topic", "File": "file", "Sentence Number": "sentence.*"}


def prepare(
    name: str,
    folder: PathLike,
    *,
    ecbplus: PathLike | None = None,
    parts: Sequence[str] = ("train", "dev"),
) -> tuple[Corpus, ...]:
    """Read a published event corpus, and split it for training and development.

    Parameters
    ----------
    name : {"ecbplus", "storyline", "hieve"}
    folder : path
        The corpus as published. It is searched recursively.
    ecbplus : path, optional
        The ECB+ files that give StoryLine its event clusters. By default they are looked for in
        ``folder``, and then in a folder beside it whose name starts with ``ecb``.
    parts : sequence of {"train", "dev", "test"}
        The parts to return. The test part is topics 36 to 45, and is empty for HiEve.

    Returns
    -------
    tuple of Corpus
        By default, ``train`` and ``dev``.
    """
    preparers: dict[str, Callable[[Path], list[tuple[Document, str]]]] = {
        "ecbplus": _ecbplus,
        "storyline": lambda path: _storyline(path, ecbplus),
        "hieve": _hieve,
    }
    found: dict[str, list[Document]] = {part: [] for part in PARTS}
    wanted = [choose(found, part, "part") for part in parts]
    documents, homes = zip(*choose(preparers, name, "corpus")(Path(folder)), strict=True)
    for document, home in zip(drop_impossible_links(documents), homes, strict=True):
        found[home].append(document)
    return tuple(map(Corpus, wanted))


def _ecbplus(folder: Path) -> list[tuple[Document, str]]:
    listed = _listed_sentences(_files(folder, _SENTENCE_LIST, "list of checked sentences")[0])
    documents = []
    for path in _files(folder, _ECB_FILE, "ECB+ files"):
        if not (checked := listed.get(_name(path))):
            continue
        document, sentences = read_cat(path)
        events = [event for event in document.events if sentences[event.tokens[0]] in checked]
        ids = {event.id: f"e{number}" for number, event in enumerate(events, 1)}
        clusters = [[ids[e] for e in cluster if e in ids] for cluster in document.event_clusters]
        document = replace(
            document,
            chains=(),
            events=tuple(replace(event, id=ids[event.id]) for event in events),
            event_clusters=chained(list(ids.values()), clusters),
        )
        documents.append((document, _part(path, _ECB_DEV)))
    if not documents:
        raise LowcorefError("holds none of the documents that its list of sentences names", folder)
    return documents


def _storyline(folder: Path, ecbplus: PathLike | None) -> list[tuple[Document, str]]:
    paths = _files(folder, _STORYLINE_FILE, "StoryLine files")
    places = [Path(ecbplus)] if ecbplus else [folder, *_beside(folder)]
    originals = next(filter(None, (_matching(place, _ECB_FILE) for place in places)), [])
    by_name = {_name(path): path for path in originals}
    documents = []
    for path in paths:
        document, _ = read_cat(path)
        if document.name not in by_name:
            raise LowcorefError(
                f"takes its event clusters from ECB+'s {document.name}.xml, which was not found;"
                " name the folder of ECB+ with --ecbplus",
                path,
            )
        original, _ = read_cat(by_name[document.name])
        if original.words != document.words:
            raise LowcorefError(f"has other tokens than {by_name[document.name]}", path)
        at = {event.tokens: event.id for event in document.events}
        ids = {event.id: at[event.tokens] for event in original.events if event.tokens in at}
        clusters = [[ids[e] for e in cluster if e in ids] for cluster in original.event_clusters]
        chains = chained([event.id for event in document.events], clusters)
        document = replace(document, chains=(), event_clusters=chains)
        documents.append((document, _part(path, _STORYLINE_DEV)))
    return documents


def _hieve(folder: Path) -> list[tuple[Document, str]]:
    paths = _files(folder, r"[^.].*\.xml", "HiEve files")
    return [
        (read_hieve(path), "train" if number % 5 else "dev") for number, path in enumerate(paths)
    ]


def _name(path: Path) -> str:
    return path.name.partition(".")[0]


def _part(path: Path, dev_topics: Sequence[int]) -> str:
    topic = int(path.name.partition("_")[0])
    return "test" if topic in _ECB_TEST else "dev" if topic in dev_topics else "train"


def _beside(folder: Path) -> list[Path]:
    siblings = folder.resolve().parent.iterdir()
    return sorted(path for path in siblings if path.name.lower().startswith("ecb"))


def _matching(folder: Path, pattern: str) -> list[Path]:
    """The files with such a name, in name order."""
    paths = [path for path in folder.rglob("*") if re.fullmatch(pattern, path.name, re.IGNORECASE)]
    return sorted(paths, key=lambda path: (path.name, path))


def _files(folder: Path, pattern: str, kind: str) -> list[Path]:
    if not folder.is_dir():
        raise LowcorefError("is not a folder; name the folder of the published corpus", folder)
    paths = _matching(folder, pattern)
    if not paths:
        raise LowcorefError(f"holds no {kind}; name the folder of the published corpus", folder)
    first: dict[str, Path] = {}
    for path in paths:
        if first.setdefault(path.name, path) != path:
            raise LowcorefError(
                f"is also at {first[path.name]}; name a folder with one version of the corpus", path
            )
    return paths


def _listed_sentences(path: Path) -> dict[str, set[str]]:
    """The sentences of each document whose coreference was annotated in full."""
    listed = defaultdict(set)
    for number, (topic, file, sentence) in named_columns(path, _SENTENCE_HEADINGS):
        if not re.fullmatch(r"[0-9]+_[0-9]+ecb(plus)? [0-9]+", f"{topic}_{file} {sentence}"):
            raise LowcorefError("expected a row such as 1,10ecbplus,3", path, number)
        listed[f"{topic}_{file}"].add(sentence)
    return listed
