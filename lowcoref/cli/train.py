"""``lowcoref train``."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.options import Name
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def train(
    corpora: options.Corpora,
    output: Annotated[Path, options.written(help="The model file to write.")],
    language: options.Language = None,
    dev: Annotated[
        Path | None, Option(help="A corpus to choose thresholds on. Default: training folds.")
    ] = None,
    learner: Annotated[
        Name,
        Option(
            help="boosted (default), c45, sklearn-tree, logistic, forest, sieve, latent-tree,"
            " singletons, one-chain, string-match or head-match."
        ),
    ] = None,
    features: Annotated[
        Name, Option(help="Sets (ten, extended), groups or features, with commas between.")
    ] = None,
    pairs: Annotated[Name, Option(help="window, soon or ng-cardie.")] = None,
    decoder: Annotated[
        Name, Option(help="best-first, closest-first, merge or, for boosted, cluster-sum.")
    ] = None,
    pruning: Annotated[Name, Option(help="pessimistic, error-based or none.")] = None,
    criterion: Annotated[Name, Option(help="information-gain, gain-ratio or gini.")] = None,
    specialise: Annotated[
        Name, Option(help="A classifier for each feature `group`, or each mention `type`.")
    ] = None,
    threshold: Annotated[
        float | None, Option(help="The least score of a link. Default: chosen in training.")
    ] = None,
    encoder: options.EncoderToTrainWith = None,
    words_only: options.WordsOnly = False,
    gold_mentions: Annotated[
        bool, Option("--gold-mentions", help="Learn no mention detector, which is quicker.")
    ] = False,
    seed: options.Seed = 0,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Train a resolver on annotated documents."""
    from functools import partial

    import lowcoref
    from lowcoref.core.progress import progress
    from lowcoref.storage.output import check_output

    resolver = lowcoref.Resolver(
        language,
        learner,
        features,
        pairs=pairs,
        decoder=decoder,
        pruning=pruning,
        criterion=criterion,
        specialise=specialise,
        threshold=threshold,
        encoder=encoder,
        words_only=words_only,
        seed=seed,
    )
    read = partial(lowcoref.read, **reading)
    check_output(output, [*corpora, *filter(None, [dev, language])])
    resolver.fit(read(corpora, format=format), dev and read(dev), gold_mentions=gold_mentions)
    resolver.save(output)
    progress(f"wrote {output}")
