"""``lowcoref curve``."""

from functools import partial
from typing import Annotated

from typer import Option

import lowcoref
from lowcoref.cli.experiments import Call, FeatureSets, Names, experiment
from lowcoref.core.exceptions import UsageError


@experiment
def curve(
    learners: Annotated[Names, Option(help="With commas between. Default: boosted.")] = None,
    features: FeatureSets = None,
    fractions: Annotated[
        str, Option(help="The parts of the training documents to learn from.")
    ] = "0.125,0.25,0.5,1",
) -> Call:
    """Measure how the score grows with the data, to judge how much more to annotate."""
    try:
        shares = [float(part) for part in fractions.split(",") if part.strip()]
    except ValueError:
        raise UsageError(f"--fractions takes numbers, as in 0.25,0.5, not {fractions!r}") from None
    return partial(lowcoref.learning_curve, learners=learners, features=features, fractions=shares)
