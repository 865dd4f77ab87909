"""Comparing learners and their options on the same folds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from lowcoref.core.document import Documents
from lowcoref.core.exceptions import UsageError, choose
from lowcoref.experiments.cross_validation import corpora_of
from lowcoref.experiments.design import ENTITIES, Design, System
from lowcoref.experiments.experiment import carry_out
from lowcoref.experiments.result import Result
from lowcoref.experiments.systems import cross
from lowcoref.storage.files import PathLike

_Names = str | Iterable[str] | None
_TRIVIAL = {
    ENTITIES: ("singletons", "one-chain", "string-match", "head-match"),
    "coreference": ("singletons", "matching", "same-lemma"),
    "sequencing": ("adjacent", "reversed"),
    "subevent": ("adjacent", "reversed", "nearest-earlier"),
}


def compare(
    corpus: Documents,
    learners: Any,
    features: Any = None,
    *,
    pairs: _Names = None,
    pruning: _Names = None,
    decoder: _Names = None,
    criterion: _Names = None,
    specialise: _Names = None,
    encoder: PathLike | Iterable[PathLike] | None = None,
    baseline: str | None = None,
    trivial: bool = True,
    folds: int | None = None,
    test: Documents | None = None,
    dev: Documents | None = None,
    task: str = ENTITIES,
    language: PathLike | None = None,
    layers: PathLike | None = None,
    gold_mentions: bool = False,
    words_only: bool = False,
    raw_text: bool = False,
    profile: str | None = None,
    singletons: bool | None = None,
    match: str | None = None,
    metric: str | None = None,
    resamples: int = 1000,
    seed: int = 0,
    jobs: int | None = None,
    cache: PathLike | None = None,
) -> Result:
    """Train and score every learner with every feature set and option that it reads.

    All that is learned, the language pack and the thresholds too, is fitted inside each fold.

    Parameters
    ----------
    corpus : Corpus
    learners : list or dict
        Names, resolvers or, for entities, scikit-learn classifiers. A dict gives each its name in
        the table. A resolver keeps the arguments that it sets, and takes the others from here.
    features : list or dict, optional
        Feature sets. Each is a name, names joined by ``+``, or a list: ``["ten", "ten+mine"]``
        compares two. A dict gives each its name. Default: each learner's own set.
    pairs, pruning, decoder, criterion, specialise : str or list of str, optional
        The values to cross, as for `Resolver`.
    encoder : str, Path or list, optional
        Run each learner without an encoder, and with each of these.
    baseline : str, optional
        The system that the others are tested against. Default: the first.
    trivial : bool
        Add the task's trivial baselines.
    folds : int, optional
        The number of folds, by document. Default: 5.
    test : Corpus, optional
        In place of folds, train on all of ``corpus`` and score on these documents.
    dev : Corpus, optional
        Documents on which to choose thresholds. By default, folds of the training part serve.
    task : {"entities", "coreference", "sequencing", "subevent"}
        The last three are the event tasks.
    language : str or Path, optional
        As for the resolver. By default a pack is induced in each fold.
    layers : str or Path, optional
        NAF or CoNLL-U files to attach, as by `lowcoref.events.attach_layers`.
    gold_mentions, words_only : bool
        As for the resolver. Event mentions are always given.
    raw_text : bool
        Give each system the test documents' text in place of their tokens, sentences and layers,
        and score by characters. A corpus without its text has one typed from its words.
    profile, singletons, match : optional
        As for `lowcoref.score` or `lowcoref.events.score`.
    metric : str, optional
        The one that is tested and plotted. Default: ``conll``, or the event task's own.
    resamples : int
        For the intervals and the tests.
    seed : int
        Fixes the folds, the learners and the resamples.
    jobs : int, optional
        The number of processes, or -1 for every core. By default there is one, unless
        ``joblib.parallel_config`` says otherwise, as it does for a Dask cluster.
    cache : str or Path, optional
        A folder that keeps each finished run, so that an interrupted call resumes.

    Returns
    -------
    Result
        With ``.table`` and ``.runs`` (DataFrames), ``.scores``, ``.folds``, ``.record``,
        ``.plot()``, ``.to_csv()``, ``.to_markdown()``, ``.to_latex()`` and ``.save(path)``.
        A system that fails is shown as failed, with a warning.

    Examples
    --------
    >>> result = lowcoref.compare(corpus, ["c45", "boosted"], pruning=["pessimistic", "none"])
    >>> result.save("table.tex")
    """
    design = Design(
        task=task,
        language=language,
        layers=layers,
        folds=folds,
        gold_mentions=gold_mentions,
        words_only=words_only,
        profile=profile,
        singletons=singletons,
        match=match,
        metric=metric,
        resamples=resamples,
        seed=seed,
        raw_text=raw_text,
    )
    systems = cross(
        design,
        learners,
        features,
        pairs=pairs,
        pruning=pruning,
        decoder=decoder,
        criterion=criterion,
        specialise=specialise,
        encoder=encoder,
    )
    taken = {system.name for system in systems}
    systems += [
        System(name, name, labels={"learner": name})
        for name in _TRIVIAL[task]
        if (trivial or name == baseline) and name not in taken
    ]
    first = _baseline(systems, baseline)
    systems = [
        system if system is first else replace(system, against=first.name) for system in systems
    ]
    return carry_out("comparison", design, systems, corpora_of(corpus, test, dev), jobs, cache)


def _baseline(systems: Sequence[System], name: str | None) -> System:
    by_name = {system.name: system for system in systems}
    if len(by_name) < len(systems):
        raise UsageError("two systems have the same name; rename a learner or a feature set")
    return systems[0] if name is None else choose(by_name, name, "baseline")
