"""Table 4 of Zia et al. (2019) as CSV: a row for each mention, with its type and its set.

The table holds no text between the mentions. Read back, each row is a sentence of its own.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from pathlib import Path

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.core.hosts import host_of
from lowcoref.io.format import Format, ReadOptions, name_from
from lowcoref.io.limits import check_tokens
from lowcoref.io.losses import Losses
from lowcoref.storage.files import read_text
from lowcoref.storage.tables import FORMULA, find_header, write_csv

_HEADER = ("Anaphor & Antecedent", "NE", "Coreference", "Sets#", "Document")
_FIRST_COLUMN = re.compile(r"anaphor *(&|and) *antecedent", re.IGNORECASE)
_LATER_COLUMNS = re.compile(r"coreference\W{1,4}sets#", re.IGNORECASE)


def _write(documents: Iterable[Document], path: Path) -> None:
    losses = Losses("table")
    rows, sets, names = [], count(), []
    for place, document in enumerate(documents, 1):
        names += [document.name.strip()] * bool(document.chains)
        for chain, number in zip(document.chains, sets, strict=False):
            relation = "Coref" if len(chain) > 1 else "Singleton"
            for mention in chain:
                text, kind = document.text_of(mention), _kind(mention, document)
                rows.append((text, kind, relation, f"Set_{number}", document.name, str(place)))
                if mention.is_zero:
                    losses.add("zero mention(s) were written as ∅, without their verb")
                elif host_of(mention, document):
                    losses.add("mention(s) inside a word were written without that word")
    # Where names repeat, only a number tells the documents apart.
    header = _HEADER if len(set(names)) == len(names) else (*_HEADER, "Document number")
    write_csv(path, header, (row[: len(header)] for row in rows))
    losses.report()


def _kind(mention: Mention, document: Document) -> str:
    """``ne``, ``np`` or ``pro``: from the annotation, else from the tags, else ``""``."""
    for name, value in mention.attributes.items():
        if name.lower().replace("_", "") == "mentiontype" and value != "none":
            return value.lower()
    if not document.layers.tags or mention.is_zero:
        return ""
    tags = {document.layers.tags[token] for token in mention.tokens}
    if tags <= {"PRON", "PRP", "PRP$"}:
        return "pro"
    return "ne" if tags <= {"PROPN", "NNP", "NNPS"} else "np"


def _delimiter(text: str, path: Path) -> str | None:
    """What parts the columns of the header, if one of the first lines is the header."""
    lines = enumerate(text[:5000].splitlines()[:10], 1)
    named = (each for each in lines if _FIRST_COLUMN.search(each[1]))
    header = find_header(named, ",;\t", _columns, path)
    return header.delimiter if header else None


def _recognise(path: Path, start: str) -> bool:
    # With a heading missing, the reader can say which are wanted.
    first = start.partition("\n")[0]
    named = _FIRST_COLUMN.search(first) or _LATER_COLUMNS.search(first)
    return _delimiter(start, path) is not None or bool(named and path.suffix.lower() == ".csv")


def _read(path: Path, options: ReadOptions) -> Iterator[Document]:
    for (name, _), group in groupby(_rows(path, options.encoding), key=lambda row: row[4:]):
        sentences: list[list[str]] = []
        chains: dict[str | int, list[Mention]] = {}
        start = 0
        for text, kind, _, chain, *_ in group:
            sentences.append(text.split())
            stop = start + len(sentences[-1])
            check_tokens(stop, path)
            mention = Mention(start, stop - 1, attributes={"mentiontype": kind} if kind else {})
            chains.setdefault(chain.lower() or start, []).append(mention)
            start = stop
        yield Document.from_sentences(sentences, name=name or name_from(path)).with_chains(
            chains.values()
        )


def _rows(path: Path, encoding: str) -> Iterator[list[str]]:
    """The cells under the header, in our order of columns, from the rows that have any."""
    text = read_text(path, encoding)
    delimiter = _delimiter(text, path)
    if delimiter is None:
        raise LowcorefError(f"lacks the header {','.join(_HEADER)}", path, 1)
    table = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    columns: list[int | None] = []
    try:
        for row in table:
            cells = [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in map(str.strip, row)]
            if not columns:
                columns = _columns(cells)
            elif any(cells) and cells != ["```"] and not _columns(cells):
                values = [cells[i] if i is not None and i < len(cells) else "" for i in columns]
                if not values[0] or len(cells) <= (columns[3] or 0):
                    raise LowcorefError("a row needs a mention and its set", path, table.line_num)
                yield values
    except csv.Error as error:
        raise LowcorefError(f"is not valid CSV: {error}", path, table.line_num) from None


def _columns(cells: list[str]) -> list[int | None]:
    """Where each of our columns is, if this row is the header."""
    names = [re.sub("[^a-z]", "", cell.lower().replace(" and ", "")) for cell in cells]
    wanted = (
        "anaphorantecedent",
        "ne",
        "coreference",
        "sets" if "sets" in names else "set",
        "document",
        "documentnumber",
    )
    places = [names.index(name) if name in names else None for name in wanted]
    return places if None not in (places[0], places[3]) else []


FORMAT = Format("table", _recognise, _read, _write, (".csv",))
