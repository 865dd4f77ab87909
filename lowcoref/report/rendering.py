"""The Jinja environment. It escapes every value that is not already `Markup`."""

from collections import Counter
from functools import cache
from typing import Any
from unicodedata import is_normalized

from jinja2 import Environment, PackageLoader, StrictUndefined

from lowcoref._version import __version__
from lowcoref.language.folding import fold
from lowcoref.report.markup import COLOURS
from lowcoref.storage.files import PathLike
from lowcoref.storage.output import atomic_file


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(colours=COLOURS, **values)


def write_page(output: PathLike, template: str, **values: Any) -> None:
    """Write a template that extends ``page.html``."""
    html = render(template, version=__version__, folding=_folding(), **values)
    with atomic_file(output) as temporary:
        temporary.write_bytes(html.encode("utf-8", "replace"))


def _folding() -> dict[str, str]:
    """What the models' folding does to a character beyond its case, for the page's search."""
    characters = map(chr, [*range(0x80, 0x900), *range(0x2000, 0x2070), 0xFEFF])
    folded = {c: fold(f"_{c}_")[1:-1] for c in characters if is_normalized("NFKC", c)}
    return {c: key for c, key in folded.items() if key != c.casefold()}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("lowcoref.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters["tally"] = Counter
    return environment
