"""The options that say how a corpus is read, which every command that reads one takes."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from typer import Option

Reading = dict[str, Any]
"""The values of these options, as keywords for `lowcoref.read`."""


def _options(
    *,
    encoding: Annotated[
        str, Option(help="The encoding of those text files that are not UTF-8.")
    ] = "utf-8",
    level: Annotated[
        str | None, Option(help="The MMAX2 level or WebAnno layer that holds coreference.")
    ] = None,
    chain_attribute: Annotated[
        str | None, Option(help="The MMAX2 attribute or WebAnno feature that holds the chain.")
    ] = None,
    annotator: Annotated[
        str | None, Option(help="Whose files to read from an INCEpTION or WebAnno project.")
    ] = None,
    repeated_spans: Annotated[
        str, Option(help="A span in two chains stays in the `first`, or makes them `join`.")
    ] = "first",
    ends: Annotated[
        str, Option(help="exclusive or inclusive: the end of a span of characters in JSON Lines.")
    ] = "exclusive",
    tokeniser: Annotated[
        str | None, Option(help="`hazm` cuts plain text with that library, not as the model would.")
    ] = None,
    skip_invalid: Annotated[
        bool, Option("--skip-invalid", help="Go on past broken files, and list them.")
    ] = False,
) -> None:
    pass


def reads_corpus(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these options in place of its parameter ``reading``, which collects them."""
    shared = inspect.signature(_options).parameters
    own = inspect.signature(command).parameters

    @wraps(command)
    def with_options(*arguments: Any, **given: Any) -> None:
        reading = {name: given.pop(name) for name in shared}
        command(*arguments, **given, reading=reading)

    parameters = [*(each for each in own.values() if each.name != "reading"), *shared.values()]
    with_options.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options
