"""The ``lowcoref`` command: its subcommands, and how errors, warnings and progress are shown.

A command's module imports the library inside its function, so that ``--help`` is quick.
"""

from __future__ import annotations

import gc
import io
import logging
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lowcoref._version import __version__
from lowcoref.core.exceptions import LowcorefError, LowcorefWarning, UsageError
from lowcoref.core.printable import plain
from lowcoref.core.progress import LOGGER
from lowcoref.storage.inputs import one_command

# Each is a module here, holding a function or a Typer group of the same name.
_COMMANDS = (
    "demo",
    "stats",
    "convert",
    "train",
    "resolve",
    "score",
    "explain",
    "info",
    "rules",
    "pairs",
    "sets",
    "compare",
    "ablate",
    "curve",
    "rerun",
    "errors",
    "report",
    "agree",
    "doubts",
    "pick",
    "language",
    "corpora",
    "events",
)


def _app(commands: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        help="Classical coreference resolution for low-resource languages, with Dari first.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for name in commands:
        command = getattr(import_module(f"lowcoref.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        print(f"lowcoref {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit status."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_PlainFormatter())
    LOGGER.addHandler(handler)
    LOGGER.setLevel(logging.INFO)
    try:
        with warnings.catch_warnings(), one_command():
            warnings.simplefilter("always", LowcorefWarning)
            warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
            try:
                # Building a command takes time, so the others are left out once one is named.
                app = _app(arguments[:1] if arguments and arguments[0] in _COMMANDS else _COMMANDS)
                app(arguments, prog_name="lowcoref")
            finally:
                sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except LowcorefError as error:
        _say(f"error: {error}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        _say("error: out of memory; try fewer or shorter documents")
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            _say(f"error: {place}{error.strerror or error}")
        return 1
    finally:
        LOGGER.removeHandler(handler)
    return 0


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # A scheduler or a service may start us with one of these closed.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A termination unwinds like Ctrl-C, so that temporary files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A corpus is millions of small objects without cycles, so the collector can come seldom.
    gc.set_threshold(200_000, 20, 20)
    status = run(sys.argv[1:])
    if status:
        # Python flushes once more as it exits, and would report a closed pipe or full disk again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # Or Python would search every object for cycles on its way out.
    gc.freeze()
    sys.exit(status)


def _say(message: str) -> None:
    print(plain(message), file=sys.stderr)


class _PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return plain(record.getMessage())
