"""The report: one HTML file, with nothing to fetch, of statistics, scores, errors and documents."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from lowcoref.core.document import Corpus, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, noting_warnings
from lowcoref.diagnosis.clusterings import corpus_name
from lowcoref.diagnosis.error_rows import ErrorRow, summarise
from lowcoref.diagnosis.error_types import Kind
from lowcoref.diagnosis.errors import Judgement, judge
from lowcoref.language.packs.folder import note_pack
from lowcoref.metrics.alignment import on_same_tokens, pair_by_name
from lowcoref.report.rendering import write_page
from lowcoref.report.sections import Entry, Section, sections_of
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import refuse_overwrite

_FIELDS = dict.fromkeys(["response", "task", "error", "type"], "choice")
_FIELDS |= {"text": "words", "other text": "words", "distance": "n", "gain": "n"}
_OF_THE_RESPONSE = (Kind.SPURIOUS, Kind.MERGED, Kind.SPURIOUS_LINK)


def write_report(
    key: Documents,
    responses: Documents | Mapping[str, Documents] | None = None,
    *,
    output: PathLike,
    singletons: bool = True,
    language: PathLike | None = None,
    match: str = "exact",
    sentences: str = "all",
    key_name: str | None = None,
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
    singletons, language, match, sentences
        As in `errors`. Events that ``sentences`` leaves unscored are not shown.
    key_name : str, optional
        What the page calls the key. By default, the file or folder that it was read from.
    """
    corpus, named = as_corpus(key), _named(responses)
    if not corpus:
        raise LowcorefError("there are no documents to report on")
    everything = (document for side in (corpus, *named.values()) for document in side)
    refuse_overwrite(output, dict.fromkeys(d.source.path for d in everything if d.source))
    if not named:
        note_pack(language)
    for name, response in named.items():
        with _naming(name):
            pair_by_name(corpus, response)
    cut, *alike = on_same_tokens(corpus, *named.values())
    judged, notes = {}, []
    for name, response in zip(named, alike, strict=True):
        with _naming(name), noting_warnings() as own:
            judged[name] = judge(cut, response, singletons, language, match, sentences)
        notes += [(name, note) for note in own]
    key_name = key_name or corpus_name(corpus)
    role = "key" if named else "corpus"
    headings = [f"{role}: {key_name}" if key_name else role, *named]
    rows = zip(cut, *(judgement.responses for judgement in judged.values()), strict=True)
    sections = sections_of([list(zip(headings, row, strict=True)) for row in rows])
    write_page(
        output,
        "report.html",
        subject=key_name,
        headings=headings,
        notes=notes,
        singletons=singletons,
        stats=[side.stats() for side in (corpus, *named.values())],
        scores={
            title: scores
            for title, task in (("Entities", "entities"), ("Events", "events"))
            if (scores := {n: getattr(j, task) for n, j in judged.items() if getattr(j, task)})
        },
        summaries={name: summarise(judgement.errors) for name, judgement in judged.items()},
        fields=_FIELDS,
        entries=_by_gain(judged, sections),
        sections=sections,
    )


def _named(responses: Documents | Mapping[str, Documents] | None) -> dict[str, Corpus]:
    if isinstance(responses, Mapping):
        return {str(name): as_corpus(documents) for name, documents in responses.items()}
    if responses is None:
        return {}
    if isinstance(responses, list | tuple) and any(isinstance(r, Corpus) for r in responses):
        return {f"response {i}": as_corpus(each) for i, each in enumerate(responses, 1)}
    return {"response": as_corpus(responses)}


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except LowcorefError as error:
        raise type(error)(f"comparing {name!r} with the key: {error}") from None


def _by_gain(judged: Mapping[str, Judgement], sections: Sequence[Section]) -> list[Entry]:
    found = [
        (row, name, column, section)
        for column, (name, judgement) in enumerate(judged.items(), 1)
        for section, rows in zip(sections, judgement.rows, strict=True)
        for row in rows
    ]
    return [_entry(*each) for each in sorted(found, key=lambda each: -each[0].gain)]


def _entry(row: ErrorRow, name: str, column: int, section: Section) -> Entry:
    cells = (name, row.task, row.error, row.type, *row.texts, row.distance, f"{row.gain:.3f}")
    sides = [(0, row.key_chain), (column, row.response_chain)]
    return section.entry(cells, row, sides[::-1] if row.error in _OF_THE_RESPONSE else sides)
