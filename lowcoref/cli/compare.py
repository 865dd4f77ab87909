"""``lowcoref compare``."""

from functools import partial
from typing import Annotated

from typer import Option

import lowcoref
from lowcoref.cli.experiments import Call, FeatureSets, Learners, Names, experiment
from lowcoref.cli.options import Name


@experiment
def compare(
    learners: Learners,
    features: FeatureSets = None,
    baseline: Annotated[
        Name, Option(help="The system to test the others against. Default: the first.")
    ] = None,
    trivial: Annotated[bool, Option(help="Add the trivial baselines.")] = True,
    specialise: Annotated[Names, Option(help="none, group, type.")] = None,
) -> Call:
    """Compare learners and their options, with intervals and paired tests.

    Each learner is crossed with the values, commas between, of the options that it reads.
    """
    chosen = {"baseline": baseline, "trivial": trivial, "specialise": specialise}
    return partial(lowcoref.compare, learners=learners, features=features, **chosen)
