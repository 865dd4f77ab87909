"""Every learner by name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lowcoref.entities.linkers import baselines
from lowcoref.entities.linkers.latent_tree import LatentTree
from lowcoref.entities.linkers.linker import Linker, LinkerSettings
from lowcoref.entities.linkers.pairwise import PairwiseLinker
from lowcoref.entities.linkers.sieve import Sieve
from lowcoref.entities.ranker.boosted import BoostedRanker

DEFAULT_LEARNER = "boosted"
OPTIONS = ("features", "pairs", "decoder", "pruning", "criterion", "specialise", "threshold")
_PAIRWISE = ("features", "pairs", "decoder", "specialise", "threshold")


@dataclass(frozen=True)
class Learner:
    make: Callable[[LinkerSettings], Linker]
    options: tuple[str, ...] = ()
    """Those of `OPTIONS` that it reads."""
    features: str = "ten"
    """Its default feature set."""
    keeps_singletons: bool = False
    """Whether it does so even where the training corpus has none."""


LEARNERS = {
    "boosted": Learner(BoostedRanker, ("features", "decoder", "threshold"), "extended"),
    "c45": Learner(partial(PairwiseLinker, learner="c45"), OPTIONS),
    "sklearn-tree": Learner(partial(PairwiseLinker, learner="sklearn-tree"), OPTIONS),
    "logistic": Learner(partial(PairwiseLinker, learner="logistic"), _PAIRWISE),
    "forest": Learner(partial(PairwiseLinker, learner="forest"), _PAIRWISE),
    "sieve": Learner(Sieve),
    "latent-tree": Learner(LatentTree, ("features",)),
    "singletons": Learner(baselines.Singletons, keeps_singletons=True),
    "one-chain": Learner(baselines.OneChain),
    "string-match": Learner(baselines.StringMatch),
    "head-match": Learner(baselines.HeadMatch),
}
OWN_CLASSIFIER = Learner(PairwiseLinker, _PAIRWISE)
"""For a scikit-learn classifier that is passed in place of a name."""
