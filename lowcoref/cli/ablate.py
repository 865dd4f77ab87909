"""``lowcoref ablate``."""

from functools import partial
from typing import Annotated

from typer import Option

import lowcoref
from lowcoref.cli.experiments import Call, experiment
from lowcoref.cli.options import Name


@experiment
def ablate(
    learner: Annotated[Name, Option(help="Default: c45, or paper for events.")] = None,
    features: Annotated[Name, Option(help="The full set. Default: the learner's own.")] = None,
    by: Annotated[str, Option(help="What to leave out: feature, group or both.")] = "both",
) -> Call:
    """Measure what each feature and each group is worth, by leaving it out."""
    return partial(lowcoref.ablate, learner=learner, features=features, by=by)
