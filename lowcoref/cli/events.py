"""``lowcoref events``."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lowcoref.cli import event_data, options
from lowcoref.cli.reading import Reading, reads_corpus

events = Typer(
    help="Event triggers, coreference, After links and subevents.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@events.command()
@reads_corpus
def train(
    corpora: options.Corpora,
    output: Annotated[Path, options.written(help="The model file to write.")],
    task: Annotated[
        str,
        Option(
            help="coreference, sequencing, subevent or triggers, with commas between; or all that"
            " the corpus has labels for."
        ),
    ] = "all",
    language: Annotated[
        str | None,
        Option(help="A code such as en or prs, for lemmas. Default: en and fa are recognised."),
    ] = None,
    dev: Annotated[
        Path | None, Option(help="A corpus to choose the threshold on, beside training folds.")
    ] = None,
    layers: options.LayersFolder = None,
    learner: Annotated[
        str | None,
        Option(
            help="boosted (default) or paper (also named latent-tree or latent-graph); or a"
            " baseline: singletons, matching, same-lemma, adjacent, reversed, oracle-temporal,"
            " nearest-earlier."
        ),
    ] = None,
    features: Annotated[
        str | None,
        Option(
            help="Sets (paper, extended) and groups, with commas between. -NAME leaves one out."
        ),
    ] = None,
    frames: Annotated[
        Path | None, Option(help="FrameNet's luIndex.xml, or lines of a lemma and its frame.")
    ] = None,
    unlabelled: Annotated[
        list[Path] | None, Option(help="More text to induce script clusters from. May be repeated.")
    ] = None,
    gold_mentions: Annotated[
        bool, Option("--gold-mentions", help="Learn no triggers: link only given mentions.")
    ] = False,
    sentences: Annotated[
        str,
        Option(
            help="Which were annotated for triggers: marked (those with an event), all, or auto."
        ),
    ] = "auto",
    encoder: options.EncoderToTrainWith = None,
    words_only: options.WordsOnly = False,
    seed: options.Seed = 0,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Train a model on documents with annotated events."""
    from functools import partial

    import lowcoref
    from lowcoref.core.exceptions import UsageError
    from lowcoref.core.progress import progress
    from lowcoref.io import iter_documents
    from lowcoref.storage.output import check_output

    if layers is not None and words_only:
        raise UsageError("--words-only would ignore --layers; leave out one of them")
    resolver = lowcoref.events.EventResolver(
        task,
        learner,
        language,
        features,
        frames=frames,
        sentences=sentences,
        encoder=encoder,
        words_only=words_only,
        seed=seed,
    )
    check_output(output, [*corpora, *(unlabelled or []), dev, layers, frames, language])
    read = partial(lowcoref.read, language=language, **reading)
    corpus = read(corpora, format=format)
    both = corpus + (read(dev) if dev else ())
    if layers is not None:
        both = lowcoref.events.attach_layers(both, layers)
    texts = partial(iter_documents, language=language, prefer_text=True, **reading)
    more = [document for path in unlabelled or [] for document in texts(path)]
    resolver.fit(
        both[: len(corpus)], both[len(corpus) :], unlabelled=more, gold_mentions=gold_mentions
    )
    resolver.save(output)
    progress(f"wrote {output}")


@events.command()
@reads_corpus
def resolve(
    inputs: options.Inputs = None,
    model: Annotated[
        Path | None,
        Option(help="From `events train`. Default: the bundled English model.", readable=False),
    ] = None,
    task: Annotated[
        str | None,
        Option(help="Only these of the model's tasks: sequencing alone keeps given clusters."),
    ] = None,
    output: Annotated[
        Path, options.written(help="A file, or a folder for brat. Default: standard output.")
    ] = Path("-"),
    layers: options.LayersFolder = None,
    encoder: options.EncoderOfModel = None,
    to: options.ToOrText = None,
    force: options.Force = False,
    unique_names: options.UniqueNames = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Link the events that documents mark or, if they mark none, find the events first."""
    from dataclasses import replace

    import lowcoref
    from lowcoref.core.exceptions import warn
    from lowcoref.io import iter_documents
    from lowcoref.io.manifest import has_receipt, leave_receipt
    from lowcoref.loading import load_events
    from lowcoref.storage.output import refuse_overwrite

    inputs = options.given_or_piped(inputs)
    resolver = load_events(model, encoder)
    refuse_overwrite(output, [model, layers, *(() if has_receipt(output) else inputs)])
    language, from_text = resolver.info()["language"], resolver._starts_from_text(task)
    corpus = lowcoref.Corpus(
        iter_documents(inputs, format=format, language=language, prefer_text=from_text, **reading)
    )
    layered = corpus if layers is None else lowcoref.events.attach_layers(corpus, layers)
    if layers is not None and not resolver.info()["layers"]:
        warn("the model was trained without layers, so it does not read --layers")
    # The output has the input's own layers, not those of --layers.
    resolved = [
        replace(predicted, layers=document.layers, semantics=document.semantics)
        for document, predicted in zip(corpus, resolver.predict(layered, task), strict=True)
    ]
    to = options.text_on_a_terminal(to, output)
    lowcoref.write(resolved, output, to, force=force, unique_names=unique_names)
    leave_receipt(output, inputs)


for _command in (event_data.score, event_data.prepare, event_data.draw):
    events.command()(_command)
