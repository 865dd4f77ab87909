"""The report on annotators' agreement: its figures, each disagreement, and the annotations."""

from __future__ import annotations

from lowcoref.diagnosis.agreement import Agreement
from lowcoref.diagnosis.disagreements import Disagreement
from lowcoref.report.rendering import write_page
from lowcoref.report.sections import Entry, Section, sections_of
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import refuse_overwrite

_FIELDS = dict.fromkeys(["kind", "by", "against"], "choice")
_FIELDS |= dict.fromkeys(["text", "other text", "context"], "words")


def write_agreement(found: Agreement, output: PathLike) -> None:
    sources = (document.source for text in found._texts for document in text.values())
    refuse_overwrite(output, dict.fromkeys(source.path for source in sources if source))
    sections = sections_of([list(text.items()) for text in found._texts], mutual=True)
    write_page(
        output,
        "agreement.html",
        subject=", ".join(found.annotators),
        headings=found.annotators,
        notes=[(None, note) for note in found._notes],
        singletons=found._singletons,
        signature=found.signature,
        overall=found._summary_rows(),
        by_document=[(sections[position], row) for position, _, row in found._document_rows()],
        fields=_FIELDS,
        entries=[_entry(row, sections[position]) for position, row in found._disagreement_rows()],
        sections=sections,
    )


def _entry(row: Disagreement, section: Section) -> Entry:
    cells = (row.kind, row.by, row.against, row.text, row.other_text, row.context)
    sides = [(section.headings.index(name), None) for name in (row.by, row.against)]
    return section.entry(cells, row, sides)
