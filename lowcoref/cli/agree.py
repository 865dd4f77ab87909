"""``lowcoref agree``."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from lowcoref.cli.options import FormatName, Json, KeepSingletons, written
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus

if TYPE_CHECKING:
    from lowcoref.diagnosis.agreement import Agreement


@reads_corpus
def agree(
    annotations: Annotated[
        list[Path],
        Argument(
            metavar="A B [C...]",
            help="A file or folder for each annotator, or one exported INCEpTION project.",
            readable=False,
        ),
    ],
    output: Annotated[
        Path | None,
        written(help="An .html report, or else a CSV file of the disagreements."),
    ] = None,
    singletons: KeepSingletons = True,
    format: FormatName = None,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Measure how far annotators agree, and list every disagreement in context."""
    from lowcoref.core.progress import progress
    from lowcoref.diagnosis.agreement import agreement
    from lowcoref.diagnosis.annotators import by_annotator
    from lowcoref.diagnosis.disagreements import Disagreement
    from lowcoref.diagnosis.error_rows import write_rows
    from lowcoref.storage.output import check_output

    if output:
        check_output(output, annotations)
    found = agreement(by_annotator(annotations, format=format, **reading), singletons)
    rows = [row for _, row in found._disagreement_rows()]
    if output and output.suffix.lower() in (".html", ".htm"):
        found.write_report(output)
    elif output:
        write_rows(rows, output, Disagreement._fields)
    summary = [row._asdict() for row in found._summary_rows()]
    documents = [{"document": name, **row._asdict()} for _, name, row in found._document_rows()]
    for each in documents:
        del each["documents"]
    if json:
        tables = {"summary": summary, "documents": documents}
        listed = [row._asdict() for row in rows]
        print_json({"signature": found.signature, **tables, "disagreements": listed})
    elif output != Path("-"):
        if not output:
            _print_disagreements(found)
        _print_figures(documents)
        print()
        _print_figures(summary)
        print(found.signature)
        if output:
            progress(f"wrote {output}")


def _print_disagreements(found: "Agreement") -> None:
    from lowcoref.language.script import direction
    from lowcoref.report.lines import Sign, set_line

    for position, rows in groupby(found._disagreement_rows(), key=itemgetter(0)):
        base = direction(next(iter(found._texts[position].values())))
        for _, row in rows:
            what = f"{row.document}, sentence {row.sentence}: a {row.kind} by {row.by}"
            other = [Sign(" / " if row.kind == "boundary" else " = "), row.other_text or ""]
            pieces = [f"{what}, not {row.against}: ", row.text, *other * bool(row.other_text)]
            print(f"{set_line(pieces, 'ltr')}\n    {set_line([row.context], base)}\n")


def _print_figures(rows: Sequence[Mapping[str, object]]) -> None:
    digits = {"alpha": 3, "alpha_common": 3}
    print_table(list(rows[0]), (list(row.values()) for row in rows), digits)
