"""``lowcoref rerun``."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lowcoref.cli import experiments


def rerun(
    record: Annotated[Path, Argument(help="A record, from --output FILE.json.", readable=False)],
    corpora: Annotated[
        list[Path] | None,
        Argument(metavar="[CORPUS]...", help="The data, if it has moved.", readable=False),
    ] = None,
    output: experiments.Outputs = None,
    columns: experiments.Columns = None,
    digits: experiments.Digits = 1,
    intervals: experiments.Intervals = True,
    caption: experiments.Caption = None,
    label: experiments.Label = None,
    json: experiments.Record = False,
    jobs: experiments.Jobs = None,
    scheduler: experiments.Scheduler = None,
    cache: experiments.Cache = None,
) -> None:
    """Run a comparison, an ablation or a curve again, and check its scores against the record."""
    import lowcoref
    from lowcoref.experiments.printed_table import Layout
    from lowcoref.experiments.record import read_moved

    layout = Layout(columns, digits, intervals, caption, label)
    experiments.check_outputs(output, [record, *(corpora or [])], layout)
    corpus = read_moved(record, corpora) if corpora else None
    with experiments.cluster(scheduler), experiments.resumable(cache, [record]) as folder:
        result = lowcoref.rerun(record, corpus, jobs=jobs, cache=folder)
        experiments.deliver(result, output, json, layout)
