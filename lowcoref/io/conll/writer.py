"""Documents as CoNLL-2012, with tabs between the columns.

A document that came from CoNLL keeps its title and its columns, and only the last is made anew.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from lowcoref.core.document import Document, kept_by_reader
from lowcoref.io.conll.reader import Kept
from lowcoref.io.losses import Losses


def write_conll(documents: Iterable[Document], path: Path) -> None:
    losses = Losses("conll")
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for document in documents:
            kept = kept_by_reader(document)
            own = kept if isinstance(kept, Kept) else None
            title = own.title if own and own.name == document.name else None
            title = title or f"({losses.cell(document.name)}); part 000"
            rows = (own and _kept_rows(own, document)) or _new_rows(document, losses)
            cells = _chain_cells(document, losses)
            stream.write(f"#begin document {title}\n")
            for start, stop in document.sentence_spans:
                stream.writelines(f"{rows[i]}\t{cells.get(i, '-')}\n" for i in range(start, stop))
                stream.write("\n")
            stream.write("#end document\n")
    losses.report()


def _kept_rows(kept: Kept, document: Document) -> list[str] | None:
    same = (kept.words, kept.sentence_starts) == (document.words, document.sentence_starts)
    if not same:
        return None
    rows = [row.rpartition("\t")[0] for row in kept.rows.split("\n")]
    if kept.name != document.name and all(row.startswith(f"{kept.name}\t") for row in rows):
        return [_name_cell(document.name) + row.removeprefix(kept.name) for row in rows]
    return rows


def _name_cell(name: str) -> str:
    return re.sub(r"^[#\ufeff]|[\s\x00\ud800-\udfff]", "_", name) or "_"


def _new_rows(document: Document, losses: Losses) -> list[str]:
    layers = document.layers
    name = _name_cell(document.name)

    def column(values: Sequence[str] | None, blank: str = "-") -> list[str]:
        return [re.sub(r"\s", "_", value) or blank for value in values or ()] or (
            [blank] * len(document.words)
        )

    tags, parse, lemmas = column(layers.tags), column(layers.constituents), column(layers.lemmas)
    speakers, names = column(layers.speakers), column(_name_brackets(layers.names or ()), "*")
    return [
        f"{name}\t0\t{i - start}\t{losses.cell(document.words[i])}\t{tags[i]}\t{parse[i]}"
        f"\t{lemmas[i]}\t-\t-\t{speakers[i]}\t{names[i]}"
        for start, stop in document.sentence_spans
        for i in range(start, stop)
    ]


def _name_brackets(tags: Sequence[str]) -> list[str]:
    cells = []
    for index, tag in enumerate(tags):
        kind = tag[2:]
        opens = tag[:2] == "B-" or not index or tags[index - 1][2:] != kind
        closes = index + 1 == len(tags) or tags[index + 1] != f"I-{kind}"
        opening = f"({kind}" if opens else ""
        cells.append(opening + "*" * (not opens or not closes) + ")" * closes if kind else "*")
    return cells


def _chain_cells(document: Document, losses: Losses) -> dict[int, str]:
    """The last column, for the tokens that have brackets. Outer mentions open first."""
    spans = sorted(_spans(document, losses), key=lambda span: (span[0], -span[1]))
    brackets: dict[int, list[str]] = defaultdict(list)
    for start, end, chain in spans:
        brackets[start].append(f"({chain})" if start == end else f"({chain}")
    for start, end, chain in reversed(spans):
        if start < end:
            brackets[end].append(f"{chain})")
    return {token: "|".join(marks) for token, marks in brackets.items()}


def _spans(document: Document, losses: Losses) -> Iterable[tuple[int, int, int]]:
    """The start, end and chain of each mention that brackets can express."""
    losses.note_parted_words(document)
    chains = losses.without_zeros(document.chains)
    taken = {(m.start, m.end) for chain in chains for m in chain if not m.gaps}
    for number, chain in enumerate(chains):
        open_ends: list[int] = []
        for mention in sorted(chain, key=lambda mention: (mention.start, -mention.end)):
            start, end = mention.start, mention.end
            while open_ends and open_ends[-1] < start:
                open_ends.pop()
            if open_ends and open_ends[-1] < end:
                losses.add("mention(s) that overlap another of their own chain were left out")
            elif mention.gaps and (start, end) in taken:
                losses.add("discontinuous mention(s) with the same ends as another were left out")
            else:
                losses.add("discontinuous mention(s) had their gaps filled", bool(mention.gaps))
                taken.add((start, end))
                open_ends.append(end)
                yield start, end, number
