"""``lowcoref score``."""

from typing import Annotated

from typer import Option

from lowcoref.cli.options import Formats, Json, Key, Response, Singletons
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus


@reads_corpus
def score(
    key: Key,
    response: Response,
    profile: Annotated[str, Option(help="The scorer to agree with: conll or corefud.")] = "conll",
    singletons: Singletons = None,
    match: Annotated[
        str | None, Option(help="exact, partial or head. Default: exact, but head under corefud.")
    ] = None,
    zero_match: Annotated[
        str | None,
        Option(help="linear or dependent. Default: linear, but dependent under corefud."),
    ] = None,
    format: Formats = None,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Score a response's entity chains against a key."""
    from lowcoref.cli.key_and_responses import read_sides
    from lowcoref.metrics import scoring

    scores = scoring.score(
        *read_sides(key, [response], format, reading),
        profile=profile,
        singletons=singletons,
        match=match,
        zero_match=zero_match,
    )
    if json:
        print_json(scores.to_dict())
    else:
        print_table(["metric", "precision", "recall", "f1"], scores.rows())
        print(scores.signature)
