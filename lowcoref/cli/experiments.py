"""What ``compare``, ``ablate``, ``curve`` and ``rerun`` share: their options, input and output."""

import inspect
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.options import Name, Singletons
from lowcoref.cli.printing import print_json
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError

Names = list[str] | None
Learners = Annotated[
    list[str], Option(help="Learners, with commas between: c45,sklearn-tree,boosted.")
]
FeatureSets = Annotated[
    Names, Option(help="Feature sets, with commas between. + joins: ten,lexical+semantic.")
]
Outputs = Annotated[
    list[Path] | None,
    options.written(
        "--output",
        help="A table (.csv, .md, .tex), a figure (.png, .svg, .pdf) or the record (.json)."
        " May be repeated.",
    ),
]
Jobs = Annotated[int | None, Option(help="Processes to run at once, or -1 for every core.")]
Scheduler = Annotated[
    Name, Option(metavar="ADDRESS", help="Run on the Dask cluster that has this scheduler.")
]
Cache = Annotated[
    Path | None,
    Option(help="A folder that keeps finished runs. Default: kept only until the command ends."),
]
Record = Annotated[bool, Option("--json", help="Print the record, with the results, as JSON.")]
Columns = Annotated[
    Name,
    Option(help="Of the printed, .md and .tex tables: conll,muc_precision,muc,difference,p_holm."),
]
Digits = Annotated[int, Option(help="The decimal places of scores in those tables.")]
Intervals = Annotated[bool, Option(help="Show the 95% intervals in those tables.")]
Caption = Annotated[Name, Option(help="The caption of a .tex table, as plain text.")]
Label = Annotated[Name, Option(help="The label of a .tex table, such as tab:main.")]
Call = Callable[..., Any]


def experiment(own: Callable[..., Call]) -> Callable[..., None]:
    """Make a command of the function's own options and those of `_shared`.

    The function returns the library's call, which then gets the corpus and the shared options.
    """
    names = inspect.signature(own).parameters
    _, corpora, *shared = inspect.signature(_shared).parameters.values()

    @wraps(own)
    def command(**given: Any) -> None:
        _shared(own(**{name: given.pop(name) for name in names}), **given)

    parameters = [corpora, *names.values(), *shared]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


@reads_corpus
def _shared(
    call: Call,
    corpora: options.Corpora,
    pairs: Annotated[Names, Option(help="window, soon, ng-cardie.")] = None,
    pruning: Annotated[Names, Option(help="pessimistic, error-based, none.")] = None,
    decoder: Annotated[
        Names,
        Option("--decoder", "--decoders", help="best-first, closest-first, merge, cluster-sum."),
    ] = None,
    criterion: Annotated[Names, Option(help="information-gain, gain-ratio, gini.")] = None,
    encoder: Annotated[
        Names,
        Option(
            metavar="NAME|FOLDER",
            help="Run with this frozen encoder, and without it. It needs lowcoref[encoder].",
        ),
    ] = None,
    folds: Annotated[int | None, Option(help="Folds by document. Default: 5.")] = None,
    test: Annotated[Path | None, Option(help="A corpus to score on, in place of folds.")] = None,
    dev: Annotated[Path | None, Option(help="A corpus to choose thresholds on.")] = None,
    task: Annotated[
        str, Option(help="entities or, for events, coreference, sequencing or subevent.")
    ] = "entities",
    language: options.Language = None,
    layers: options.LayersFolder = None,
    gold_mentions: options.GoldMentions = False,
    words_only: options.WordsOnly = False,
    raw_text: Annotated[
        bool, Option("--raw-text", help="Test on each document's text, and not on its tokens.")
    ] = False,
    profile: Annotated[Name, Option(help="conll or corefud; for events, paper or kbp.")] = None,
    singletons: Singletons = None,
    match: Annotated[Name, Option(help="exact, partial or head. Default: the profile's.")] = None,
    metric: Annotated[Name, Option(help="The metric to test. Default: the task's own.")] = None,
    resamples: Annotated[int, Option(help="For the intervals and the tests.")] = 1000,
    seed: options.Seed = 0,
    output: Outputs = None,
    columns: Columns = None,
    digits: Digits = 1,
    intervals: Intervals = True,
    caption: Caption = None,
    label: Label = None,
    json: Record = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    cache: Cache = None,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    from lowcoref.experiments.design import Design
    from lowcoref.experiments.printed_table import Layout
    from lowcoref.io import read

    layout = Layout(columns, digits, intervals, caption, label)
    layout.headings(Design(task, profile=profile, metric=metric))
    check_outputs(output, [*corpora, test, dev, layers, language], layout)
    corpus = read(corpora, format=format, **reading)
    held_out = {"test": test and read(test, **reading), "dev": dev and read(dev, **reading)}
    with cluster(scheduler), resumable(cache, corpora) as folder:
        result = call(
            corpus,
            **held_out,
            **{"pairs": pairs, "pruning": pruning, "decoder": decoder, "criterion": criterion},
            **{"folds": folds, "task": task, "language": language, "layers": layers},
            **{"gold_mentions": gold_mentions, "words_only": words_only, "profile": profile},
            **{"singletons": singletons, "metric": metric, "resamples": resamples, "seed": seed},
            match=match,
            raw_text=raw_text,
            encoder=encoder,
            jobs=jobs,
            cache=folder,
        )
        deliver(result, output, json, layout)


def check_outputs(outputs: list[Path] | None, inputs: list[Path | str | None], layout: Any) -> None:
    """A mistake in an output's name must show before the work, and not after it."""
    from lowcoref.experiments.result import writer_for
    from lowcoref.storage.output import check_output

    if (layout.caption or layout.label) and ".tex" not in [o.suffix.lower() for o in outputs or []]:
        raise UsageError("--caption and --label are for a LaTeX table; add --output FILE.tex")
    for output in outputs or []:
        writer_for(output)
        check_output(output, inputs)


def deliver(result: Any, outputs: list[Path] | None, json: bool, layout: Any) -> None:
    from lowcoref.core.progress import progress
    from lowcoref.experiments.exports import plain_text

    for output in outputs or []:
        result.save(output, **vars(layout))
        progress(f"wrote {output}")
    if json:
        print_json(result.record)
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        print(plain_text(result._printed(layout), width))


@contextmanager
def cluster(address: str | None) -> Iterator[None]:
    if address is None:
        yield
        return
    import joblib

    try:
        from distributed import Client
    except ImportError:
        raise UsageError("--scheduler needs Dask: pip install 'lowcoref[dask]'") from None
    try:
        client = Client(address)
    except (OSError, ValueError) as error:
        raise LowcorefError(f"no Dask scheduler answers at {address}: {error}") from None
    with client, joblib.parallel_config(backend="dask"):
        yield


@contextmanager
def resumable(cache: Path | None, inputs: list[Path]) -> Iterator[Path | None]:
    """The user's folder, or else one in their cache, which is removed if the command finishes."""
    if cache is not None:
        yield cache
        return
    import pooch

    from lowcoref.experiments.fingerprints import sha256

    name = sha256(([str(path.absolute()) for path in inputs], sys.argv[1:]))[:16]
    folder = Path(pooch.os_cache("lowcoref"), "unfinished", name)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        yield folder if folder.is_dir() else None
    except BaseException:
        with suppress(OSError):
            folder.rmdir()  # Only if no run was finished.
        raise
    shutil.rmtree(folder, ignore_errors=True)
