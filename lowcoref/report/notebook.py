"""How a document and a corpus show in a notebook. Notebooks may run no script, so none is used."""

from __future__ import annotations

from bisect import bisect_right

from lowcoref.core.document import Corpus, Document
from lowcoref.core.spelling import as_written
from lowcoref.language.script import direction
from lowcoref.report.columns import column
from lowcoref.report.marks import key_marks
from lowcoref.report.rendering import render

_TOKENS_SHOWN = 3000
_DOCUMENTS_SHOWN = 10
_OPENING_WORDS = 12


def document_html(document: Document) -> str:
    document = as_written(document)
    shown = bisect_right(document.sentence_starts, _TOKENS_SHOWN)
    marks, stop = key_marks(document), _stop(document, shown)
    return render(
        "document.html",
        document=document,
        direction=direction(document),
        column=column(document, marks, document),
        shown=shown,
        labels=dict.fromkeys(
            m.label for m in marks if m.mention.start < stop and (m.event or not m.alone)
        ),
    )


def corpus_html(corpus: Corpus) -> str:
    rows = [
        (d.name, Corpus([d]).stats(), direction(d), " ".join(d.words[:_OPENING_WORDS]))
        for d in corpus[:_DOCUMENTS_SHOWN]
    ]
    return render("corpus.html", stats=corpus.stats(), rows=rows)


def _stop(document: Document, sentences: int) -> int:
    """The token after these sentences, or past a zero at the document's end."""
    return (*document.sentence_starts, len(document.words) + 1)[sentences]
