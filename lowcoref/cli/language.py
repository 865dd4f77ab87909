"""``lowcoref language``: list the packs, induce one for editing, and check an edited one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lowcoref.cli import options
from lowcoref.cli.printing import print_table
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.printable import plain

if TYPE_CHECKING:
    from lowcoref.language.packs.pack import LanguagePack

language = typer.Typer(help="List, induce and check language packs.", rich_markup_mode=None)


@language.callback(invoke_without_command=True)
def _default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_packs()


@language.command("list")
def list_packs() -> None:
    """List the bundled packs."""
    from lowcoref.language.packs.folder import load_pack, pack_codes

    print_table(
        ["code", "language", "entries", "name tagger"],
        (
            [pack.code, pack.name, sum(pack.sizes().values()), _tagger(pack)]
            for pack in map(load_pack, pack_codes())
        ),
    )


@language.command()
@reads_corpus
def induce(
    corpora: options.Corpora,
    output: Annotated[Path, typer.Option(metavar="FOLDER", help="A new or empty folder.")],
    code: Annotated[
        str | None, typer.Option("--code", "--language", help="The language's code. Default: und.")
    ] = None,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Write a pack to edit: induced from chains or, from plain text, with words to tick."""
    from lowcoref.core.characters import widened
    from lowcoref.core.progress import progress
    from lowcoref.core.unannotated import annotated_part
    from lowcoref.entities.annotator import usual_tokeniser
    from lowcoref.io import read
    from lowcoref.language.packs.folder import read_pack, write_pack
    from lowcoref.language.packs.function_words import views_of
    from lowcoref.language.packs.induce import induce_pack
    from lowcoref.language.packs.plain_text import start_pack
    from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES
    from lowcoref.language.tokeniser.training import fit_tokeniser
    from lowcoref.language.view import make_view
    from lowcoref.storage.folders import check_vacant

    check_vacant(output)
    corpus = read(*corpora, format=format, language=code, **reading)
    if not corpus.stats()["links"]:
        code = (code or "").strip().lower()
        start_pack(views_of(corpus, code), code, output)
        _describe(read_pack(output))
        progress(
            f"no chains, so the pack is a start: tick the pronouns in {output / 'pronouns.csv'}"
        )
        return
    # As in training, a pronoun inside a word is seen only once the text is cut there.
    usual = usual_tokeniser((code or "").lower(), None)
    _, cut = fit_tokeniser(annotated_part(corpus), usual, None)
    persian = usual.language in PERSIAN_CODES
    pack = induce_pack((make_view(widened(d), persian).document for d in cut), code)
    write_pack(pack, output)
    _describe(pack)


@language.command()
def check(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="Or a bundled pack's code.")],
) -> None:
    """Check a pack, and count what it holds."""
    from lowcoref.language.packs.folder import load_pack
    from lowcoref.mentions.names.tagger import NameTagger

    pack = load_pack(folder)
    NameTagger(pack)
    _describe(pack)


def _tagger(pack: "LanguagePack") -> str:
    return "rules" if pack.name_tagger is None else "HMM"


def _describe(pack: "LanguagePack") -> None:
    head = "first" if pack.head_first else "last"
    print(plain(f"{pack.code}: heads stand {head}, and names are tagged by {_tagger(pack)}"))
    print_table(["part", "entries"], pack.sizes().items())
