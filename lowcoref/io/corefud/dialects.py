"""Other ways to mark chains in CoNLL-U's MISC column, rewritten as ``Entity=`` brackets.

=================  ============================================================
Another case       ``entity=(e1-person-1)``
GUM before 2.8     ``Entity=(person-1`` ... ``Entity=person-1)``
Stanza             ``coref_chains=start-repr-id0``, ``middle-``, ``end-``, ``unit-``
=================  ============================================================

The last two count their ids within a document, and so get the document's number before them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.corefud.entities import STANDARD_FIELDS

_ITEM = r"(?<=[\t |])({})=([^|\t\n]*)(?=[^\t\n]*\t*$)"
_ANY_CASE = re.compile(_ITEM.format("(?i:entity)"), re.MULTILINE)
_GUM_ITEM = re.compile(_ITEM.format("Entity|Bridge|Split"), re.MULTILINE)
_STANZA_ITEM = re.compile(_ITEM.format("coref_chains"), re.MULTILINE)
_UNKNOWN_ITEM = re.compile(r"^\d.*[\t|](\w*(?:coref|cluster|mention|chain)\w*)=", re.M | re.I)
_BARE_BRACKET = re.compile(r"\t(\(\d+\)?)[\d()|]*$", re.MULTILINE)
_GUM_MENTION = re.compile(r"(\(?)([A-Za-z_]+)-(\d+)((?:-[^()]*)?)")
_STANZA_MARK = re.compile(r"(start|middle|end|unit)-(?:repr-)?id(\d+)")
_BRACKETS = {"end": "{})", "start": "({}", "unit": "({})", "middle": ""}


def as_corefud(text: str, fields: Sequence[str], number: int, path: Path, line: int) -> str:
    """The text of a file's ``number``-th document, which begins on this line."""
    if "entity=" in text or "ENTITY=" in text:
        text = _ANY_CASE.sub(lambda m: f"Entity={m[2]}" if re.search("[()]", m[2]) else m[0], text)
    first = re.search(r"Entity=(?<=[\t |]Entity=)(\([^()|\s]*)", text)
    if first and tuple(fields) == STANDARD_FIELDS and _GUM_MENTION.fullmatch(first[1]):
        return _GUM_ITEM.sub(lambda item: _from_gum(item, number), text)
    if not first and "coref_chains=" in text:
        text = _STANZA_ITEM.sub(lambda item: _from_stanza(item, number, path, line), text)
        return re.sub(r"\|_(?=[|\n]|$)|(?<=\t)_\|", "", text)  # What a word in the middle leaves.
    if not first and (unknown := _UNKNOWN_ITEM.search(text[:100_000])):
        line += text.count("\n", 0, unknown.start())
        warn(f"{path}, line {line}: {unknown[1]}= is not read; chains stand under Entity=")
    elif not first and (bare := _BARE_BRACKET.search(text)):
        line += text.count("\n", 0, bare.start())
        warn(f"{path}, line {line}: {bare[1]} is not read; for such brackets, give --format conll")
    elif "coref_chains=" in text:
        warn(f"{path}, line {line}: coref_chains= is not read, as the document has Entity= too")
    return text


def _from_gum(item: re.Match[str], number: int) -> str:
    def bracket(found: re.Match[str]) -> str:
        opening, kind, entity, identity = found.groups()
        other = f"--identity:{identity[1:]}" if identity else ""
        return f"(d{number}e{entity}-{kind}{other}" if opening else f"d{number}e{entity}"

    if item[1] == "Entity":
        return f"Entity={_GUM_MENTION.sub(bracket, item[2])}"
    return f"{item[1]}=" + re.sub(r"[A-Za-z_]+-(\d+)", rf"d{number}e\1", item[2])


def _from_stanza(item: re.Match[str], number: int, path: Path, line: int) -> str:
    marks = []
    for written in item[2].strip().split(","):
        if not (mark := _STANZA_MARK.fullmatch(written)):
            raise LowcorefError(
                f"coref_chains={written[:40]} is not one of Stanza's marks, such as start-id0",
                path,
                line + item.string.count("\n", 0, item.start()),
            )
        marks.append(mark.groups())
    value = "".join(
        form.format(f"d{number}e{entity}")
        for wanted, form in _BRACKETS.items()
        for place, entity in marks
        if place == wanted
    )
    return f"Entity={value}" if value else "_"
