"""Several people's annotations of one corpus: who they are, and which documents they share."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from lowcoref.core.characters import visible
from lowcoref.core.document import Corpus, Document, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError, warn
from lowcoref.diagnosis.clusterings import corpus_name
from lowcoref.io import annotators, read
from lowcoref.metrics.alignment import matching_name, on_same_tokens, pair_documents
from lowcoref.metrics.overlap import distinct
from lowcoref.storage.files import PathLike

Annotation: TypeAlias = Document | Iterable[Document] | PathLike
Text: TypeAlias = dict[str, Document]
"""One text, as each of its annotators has it."""


def by_annotator(given: Sequence[Any], **reading: Any) -> dict[str, Corpus]:
    """The corpora that `agree` was given, each under a name of its own. Paths are read."""
    if len(given) == 1 and isinstance(given[0], Mapping):
        return {str(name): _corpus(each, reading) for name, each in given[0].items()}
    if len(given) == 1 and isinstance(given[0], list | tuple):
        given = given[0]
    # Each corpus, with a short name and a longer one for when short names repeat.
    found: list[tuple[Corpus, str | None, str | None]] = []
    for each in given:
        if not isinstance(each, str | os.PathLike):
            corpus = as_corpus(each)
            found.append((corpus, corpus_name(corpus), None))
        elif people := [] if reading.get("annotator") else annotators(each):
            for person in people:
                corpus = _corpus(each, reading | {"annotator": person})
                found.append((corpus, person, f"{each}:{person}"))
        else:
            found.append((read(each, **reading), Path(each).name, str(each)))
    choices = [each[1] for each in found], [each[2] for each in found]
    usable = (names for names in choices if all(names) and len(set(names)) == len(names))
    names = next(usable, [f"annotator {number + 1}" for number in range(len(found))])
    return {str(name): each[0] for name, each in zip(names, found, strict=True)}


def _corpus(given: Annotation, reading: Mapping[str, Any]) -> Corpus:
    return read(given, **reading) if isinstance(given, str | os.PathLike) else as_corpus(given)


def shared_texts(corpora: Mapping[str, Corpus], singletons: bool) -> list[Text]:
    """The texts that two or more people annotated, each on one set of tokens."""
    active = {name: corpus for name, corpus in corpora.items() if any(d.chains for d in corpus)}
    for name in (name for name in corpora if name not in active):
        warn(f"{name} has no entity mentions, and is left out")
    if len(active) < 2:
        raise (UsageError if len(corpora) < 2 else LowcorefError)(
            f"agreement needs the entity mentions of two annotators or more, not {len(active)};"
            " give a file or folder for each, or one exported INCEpTION or WebAnno project"
        )
    texts = _grouped(active)
    alone = [f"{d.name!r} of {name}" for t in texts if len(t) == 1 for name, d in t.items()]
    if len(alone) == len(texts):
        raise LowcorefError(
            f"no two annotators have a document of the same name ({alone[0]}, {alone[-1]});"
            " documents are paired by name"
        )
    if alone:
        warn(f"{len(alone)} document(s) with one annotator are left out, such as {alone[0]}")
    shared = [_comparable(text, singletons) for text in texts if len(text) > 1]
    _check(shared, singletons)
    return shared


def _grouped(corpora: Mapping[str, Corpus]) -> list[Text]:
    # A tool's file of one document is often named after its annotator.
    only = {name: corpus[0] for name, corpus in corpora.items() if len(corpus) == 1}
    if len(only) == len(corpora) and len(set(map(_letters, only.values()))) == 1:
        return [only]
    counts = [Counter(map(matching_name, corpus)) for corpus in corpora.values()]
    repeated = {name for count in counts for name in count if count[name] > 1}
    texts: dict[tuple[str, str, int], Text] = {}
    for annotator, corpus in corpora.items():
        seen: Counter[tuple[str, str]] = Counter()
        for document in corpus:
            name = matching_name(document)
            # Order cannot pair documents of one name when someone may lack some.
            key = name, _letters(document) if name in repeated else ""
            seen[key] += 1
            texts.setdefault((*key, seen[key]), {})[annotator] = document
    return list(texts.values())


def _letters(document: Document) -> str:
    return visible("".join(document.words))


def _comparable(text: Text, singletons: bool) -> Text:
    first, *others = text
    named = (Corpus([replace(d, name=text[first].name)]) for d in text.values())
    cut = {name: corpus[0] for name, corpus in zip(text, on_same_tokens(*named), strict=True)}
    for other in others:
        pair_documents(cut[first], cut[other], (f"annotation of {first}", f"annotation of {other}"))
    return {name: _entities(document, singletons) for name, document in cut.items()}


def _entities(document: Document, singletons: bool) -> Document:
    """Its chains alone. A mention with words is compared by them, whatever zeros lie among them."""
    chains = distinct(
        [m if m.is_zero else replace(m, empty_nodes=()) for m in chain] for chain in document.chains
    )
    kept = document.with_chains(chain for chain in chains if singletons or len(chain) > 1)
    return replace(kept, events=(), event_clusters=(), after=(), subevent=())


def _check(texts: Sequence[Text], singletons: bool) -> None:
    """Warn of what lowers agreement without being a difference of opinion."""
    everything = [(name, document) for text in texts for name, document in text.items()]
    blank = [
        (name, document)
        for text in texts
        for name, document in text.items()
        if not document.chains and any(other.chains for other in text.values())
    ]
    for name, count in Counter(name for name, _ in blank).items():
        example = next(document.name for own, document in blank if own == name)
        warn(f"{name} has no chains in {count} document(s), such as {example!r}, which still count")
    with_some = {name: None for name, d in everything if any(len(c) == 1 for c in d.chains)}
    without = {name: None for name, _ in everything if name not in with_some}
    if singletons and with_some and without:
        warn(
            f"there are singletons in {', '.join(with_some)} and none in {', '.join(without)}, and"
            " they count here; --no-singletons (singletons=False) drops them from all"
        )
