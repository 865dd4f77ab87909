"""The report: one HTML file, with nothing to fetch, of statistics, scores, errors and documents."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from markupsafe import Markup

from lowcoref._version import __version__
from lowcoref.core.document import Corpus, Document, as_corpus
from lowcoref.core.exceptions import LowcorefError
from lowcoref.diagnosis.error_rows import summarise
from lowcoref.diagnosis.errors import Judgement, judge
from lowcoref.report.columns import column
from lowcoref.report.marks import key_marks, response_marks
from lowcoref.report.rendering import render
from lowcoref.report.typography import direction
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import atomic_file, refuse_overwrite

_Documents = Document | Iterable[Document]


@dataclass(frozen=True)
class _Section:
    name: str
    stats: Mapping[str, int]
    direction: str
    rows: Sequence[Sequence[Markup]]
    """For each sentence, its HTML in the key and in each response."""
    graphs: Sequence[Markup | None]


def write_report(
    key: _Documents,
    responses: _Documents | Mapping[str, _Documents] | None = None,
    *,
    output: PathLike,
    singletons: bool = True,
    language: PathLike | None = None,
) -> None:
    """Write one HTML file that shows a corpus and, beside it, the responses with their errors.

    Parameters
    ----------
    key : Corpus, Document or list of Document
        With no responses, the report is a browser for this corpus.
    responses : Corpus, or dict of str to Corpus, optional
        One response, or several by name.
    output : str or path
        The file to write. It needs no network and no other file.
    singletons, language
        As in `errors`.
    """
    corpus, named = as_corpus(key), _named(responses)
    if not corpus:
        raise LowcorefError("there are no documents to report on")
    everything = (document for side in (corpus, *named.values()) for document in side)
    refuse_overwrite(output, dict.fromkeys(d.source.path for d in everything if d.source))
    judged = {
        name: _judge(name, corpus, each, singletons, language) for name, each in named.items()
    }
    sections = [
        _section(document, [judgement.responses[i] for judgement in judged.values()])
        for i, document in enumerate(corpus)
    ]
    html = render(
        "report.html",
        version=__version__,
        names=list(named),
        stats=[side.stats() for side in (corpus, *named.values())],
        scores={
            title: scores
            for title, task in (("Entities", "entities"), ("Events", "events"))
            if (scores := {n: getattr(j, task) for n, j in judged.items() if getattr(j, task)})
        },
        summaries={name: summarise(judgement.errors) for name, judgement in judged.items()},
        errors=_by_gain(judged),
        sections=sections,
    )
    with atomic_file(output) as temporary:
        temporary.write_bytes(html.encode("utf-8", "replace"))


def _named(responses: _Documents | Mapping[str, _Documents] | None) -> dict[str, Corpus]:
    if isinstance(responses, Mapping):
        return {str(name): as_corpus(documents) for name, documents in responses.items()}
    if responses is None:
        return {}
    if isinstance(responses, list | tuple) and any(isinstance(r, Corpus) for r in responses):
        return {f"response {i}": as_corpus(each) for i, each in enumerate(responses, 1)}
    return {"response": as_corpus(responses)}


def _judge(
    name: str, key: Corpus, response: Corpus, singletons: bool, language: PathLike | None
) -> Judgement:
    try:
        return judge(key, response, singletons, language)
    except LowcorefError as error:
        raise type(error)(f"comparing {name!r} with the key: {error}") from None


def _section(key: Document, responses: Sequence[Document]) -> _Section:
    columns = [column(key, key_marks(key, responses), key)]
    columns += [column(response, response_marks(response, key), key) for response in responses]
    rows = list(zip_longest(*(each.lines for each in columns), fillvalue=Markup()))
    graphs = [each.graph for each in columns]
    return _Section(key.name, Corpus([key]).stats(), direction(key), rows, graphs)


def _by_gain(judged: Mapping[str, Judgement]) -> list[tuple[object, ...]]:
    """Every error, the costliest first, with the cells that ``errorRow`` in report.js takes."""
    found = [
        (row, name, position)
        for name, judgement in judged.items()
        for position, rows in enumerate(judgement.rows)
        for row in rows
    ]
    return [
        (
            *(name, r.task, r.error, r.type, r.text, r.other_text, r.distance, f"{r.gain:.3f}"),
            *(r.document, position, r.sentence),
        )
        for r, name, position in sorted(found, key=lambda entry: -entry[0].gain)
    ]
