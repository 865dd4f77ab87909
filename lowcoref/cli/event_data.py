"""``lowcoref events score``, ``prepare`` and ``draw``: the event commands that need no model."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lowcoref.cli.options import Corpora, EventMatch, EventSentences, FormatName, Json, written
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.printable import first_few


@reads_corpus
def score(
    key: Annotated[Path, Argument(metavar="KEY", help="The gold events.", readable=False)],
    response: Annotated[
        Path, Argument(metavar="RESPONSE", help="A system's events.", readable=False)
    ],
    profile: Annotated[
        str, Option(help="How links are weighed: paper (by gold cluster) or kbp (by mention).")
    ] = "paper",
    match: EventMatch = "exact",
    sentences: EventSentences = "all",
    format: FormatName = None,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Score event triggers, coreference, After links and subevent links."""
    from lowcoref.io import read
    from lowcoref.io.tbf import is_tbf_file
    from lowcoref.io.tbf.reader import read_without_text
    from lowcoref.metrics.alignment import in_one_kind_of_offsets
    from lowcoref.metrics.events import score_events

    paths, encoding = (key, response), reading["encoding"]
    tbf = format in (None, "tbf") and all(is_tbf_file(path, encoding) for path in paths)
    bare = tbf and sentences == "all"
    sides = [read_without_text(path, encoding) for path in paths] if bare else []
    if not (sides and in_one_kind_of_offsets(sides[0] + sides[1])):
        sides = [read(path, format=format, **reading) for path in paths]
    scores = score_events(*sides, profile=profile, match=match, sentences=sentences)
    if json:
        print_json(scores.to_dict())
    else:
        print_table(["Metric", "Precision", "Recall", "F1"], scores.rows())
        print(scores.signature)


def prepare(
    name: Annotated[str, Argument(metavar="NAME", help="ecbplus, storyline or hieve.")],
    folder: Annotated[Path, Argument(metavar="FOLDER", help="The corpus as published.")],
    output: Annotated[
        Path, Option(help="The folder for train.jsonl, dev.jsonl and any test.jsonl.")
    ],
    ecbplus: Annotated[
        Path | None,
        Option(help="ECB+, for StoryLine's clusters. Default: within FOLDER, or beside it."),
    ] = None,
) -> None:
    """Turn a published event corpus into training and dev files."""
    from lowcoref.core.exceptions import warn
    from lowcoref.io import event_corpora, write

    corpora = event_corpora.prepare(name, folder, ecbplus=ecbplus, parts=event_corpora.PARTS)
    parts = {part: c for part, c in zip(event_corpora.PARTS, corpora, strict=True) if c}
    for part in event_corpora.PARTS:
        if part in parts:
            write(parts[part], output / f"{part}.jsonl", "jsonl")
        elif part != "test":
            warn(f"{folder} has no {part} documents, so {part}.jsonl is not written")
    columns = ["documents", "tokens", "events", "event_chains", "after", "subevent"]
    rows = [[part, *(corpus.stats().get(c, 0) for c in columns)] for part, corpus in parts.items()]
    print_table(["part", *columns], rows)


@reads_corpus
def draw(
    corpora: Corpora,
    output: Annotated[Path, written(help="The SVG file to write.")],
    document: Annotated[
        str | None, Option(help="The document's name. Default: the first that has events.")
    ] = None,
    format: FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Draw a document's events, with their After and subevent links, as SVG."""
    from lowcoref.core.exceptions import LowcorefError
    from lowcoref.core.progress import progress
    from lowcoref.io import read
    from lowcoref.report.graph import draw_graph
    from lowcoref.storage.output import check_output

    check_output(output, corpora)
    corpus = read(corpora, format=format, **reading)
    fitting = [d for d in corpus if (d.events if document is None else d.name == document)]
    if not fitting:
        wanted = "has events" if document is None else f"is named {document!r}"
        names = first_few([repr(d.name) for d in corpus])
        raise LowcorefError(f"no document {wanted}; the documents are {names}")
    draw_graph(fitting[0], output)
    if len(fitting) > 1:
        progress(f"drew {fitting[0].name!r}, the first of {len(fitting)}; choose with --document")
