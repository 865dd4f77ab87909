"""The options that say how a corpus is read, which every command that reads one takes."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from lowcoref.core.exceptions import warn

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
        if reading["annotator"] is not None and not _may_read_a_project(given):
            warn("--annotator has no effect: no input is an INCEpTION or WebAnno project")
        command(*arguments, **given, reading=reading)

    parameters = [*(each for each in own.values() if each.name != "reading"), *shared.values()]
    with_options.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_options


def _may_read_a_project(given: Mapping[str, Any]) -> bool:
    """Of all a command's inputs, since a key may be a project where its response is none."""
    from lowcoref.io.webanno.project import project_at
    from lowcoref.storage.files import STDIN

    values = [value for name, value in given.items() if name != "output"]
    paths = [each for v in values for each in (v if isinstance(v, list | tuple) else [v])]
    # What a pipe holds cannot be known before it is read.
    if STDIN in paths or not given.get("inputs", True):
        return True
    return any(isinstance(path, Path) and (path.is_fifo() or project_at(path)) for path in paths)
