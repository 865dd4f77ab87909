"""The two meanings of ``--encoder``."""

from typing import Annotated

from typer import Option

ToTrainWith = Annotated[
    str | None,
    Option(
        metavar="NAME|FOLDER",
        help="A frozen pretrained encoder as more evidence, such as FacebookAI/xlm-roberta-base."
        " It needs the extra lowcoref[encoder].",
    ),
]
OfTheModel = Annotated[
    str | None,
    Option(
        metavar="NAME|FOLDER",
        help="Where the model's encoder is, if not where it was in training.",
    ),
]
