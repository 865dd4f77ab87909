"""The arguments and options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from lowcoref.core.exceptions import UsageError
from lowcoref.storage.inputs import note_output


def written(*names: str, help: str) -> Any:
    """An option that names an output, which is thus known before the command reads anything."""
    return Option(*names, help=help, parser=note_output, metavar="<path>")


Corpora = Annotated[
    list[Path],
    Argument(metavar="CORPUS...", help="Files or folders, in any format.", readable=False),
]
FormatName = Annotated[
    str | None, Option("--format", help="The input's format, if its content does not settle it.")
]
To = Annotated[
    str | None,
    Option(help="The output format. Default: by extension, else the input's, else jsonl."),
]
ToOrText = Annotated[
    str | None,
    Option(
        help="The output format. Default: text, with the chains marked, on a terminal; else by"
        " extension, else the input's, else jsonl."
    ),
]
Force = Annotated[
    bool, Option("--force", help="Replace our earlier output in a folder even if it was edited.")
]
UniqueNames = Annotated[
    bool, Option("--unique-names", help="Number the documents whose names repeat: x, x-2, x-3.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Seed = Annotated[int, Option(min=0, max=2**31 - 1, help="Fixes every random choice.")]
Language = Annotated[
    str | None,
    Option(help="A pack's code (prs, fa, en) or folder. Default: induced from the corpus."),
]
WordsOnly = Annotated[
    bool, Option("--words-only", help="Ignore the input's tags, lemmas, parses and names.")
]
GoldMentions = Annotated[
    bool, Option("--gold-mentions", help="Link the mentions that are marked in the input.")
]
Inputs = Annotated[
    list[Path] | None,
    Argument(metavar="INPUT...", help="Files or folders, or - for standard input.", readable=False),
]
ModelFile = Annotated[
    Path | None,
    Option(
        help="A model file, or a bundled model: dari (the default) or dari-encoder.", readable=False
    ),
]
LayersFolder = Annotated[
    Path | None, Option(help="NAF or CoNLL-U files with the layers that an event model reads.")
]
Key = Annotated[Path, Argument(help="The gold annotation: a file or folder.", readable=False)]
Response = Annotated[Path, Argument(help="A system's output, in any format.", readable=False)]
Formats = Annotated[
    str | None,
    Option("--format", help="The format of both sides, or KEY,RESPONSE, if content leaves doubt."),
]
Singletons = Annotated[
    bool | None,
    Option(
        "--singletons/--no-singletons",
        help="Count chains of one mention. Default: yes, but no under the corefud profile.",
        show_default=False,
    ),
]
KeepSingletons = Annotated[
    bool, Option("--singletons/--no-singletons", help="Count entity chains of one mention.")
]
TypeLanguage = Annotated[
    str | None,
    Option(help="The pack (code or folder) that gives mention types. Default: the one that fits."),
]
EventMatch = Annotated[
    str, Option(help="How events pair for clusters and links: exact (span and type) or overlap.")
]
EventSentences = Annotated[
    str, Option(help="all, or marked: only those where the key has events, as ECB+ needs.")
]
EncoderToTrainWith = Annotated[
    str | None,
    Option(
        metavar="NAME|FOLDER",
        help="A frozen pretrained encoder as more evidence, such as FacebookAI/xlm-roberta-base."
        " It needs the extra lowcoref[encoder].",
    ),
]
EncoderOfModel = Annotated[
    str | None,
    Option(
        metavar="NAME|FOLDER",
        help="Where the model's encoder is, if not where it was in training.",
    ),
]
Name = str | None


def given_or_piped(inputs: list[Path] | None) -> list[Path]:
    if not inputs and sys.stdin.isatty():
        raise UsageError("name a file or folder, or pipe text in")
    return inputs or [Path("-")]


def text_on_a_terminal(to: str | None, output: Path) -> str | None:
    return "text" if to is None and output == Path("-") and sys.stdout.isatty() else to
