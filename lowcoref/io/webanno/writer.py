"""Documents as WebAnno TSV 3.3, in the layers that every project has built in.

The tool's reader is strict: it wants two blank lines after the header, and none at the end.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from lowcoref.core.characters import Span
from lowcoref.core.document import Document, kept_by_reader, read_as
from lowcoref.core.exceptions import warn
from lowcoref.io.losses import Losses
from lowcoref.io.stretches import spelled_out, stretches
from lowcoref.io.webanno.escapes import escaped_text, escaped_value
from lowcoref.io.webanno.reader import ATTRIBUTES

_API = "de.tudarmstadt.ukp.dkpro.core.api."
_POS = f"{_API}lexmorph.type.pos.POS"
_CHAINS = f"#T_CH={_API}coref.type.CoreferenceLink|{'|'.join(ATTRIBUTES)}"
_TREES = f"#T_RL={_API}syntax.type.dependency.Dependency|DependencyType|flavor|BT_{_POS}"


def write_webanno(documents: Iterable[Document], folder: Path) -> None:
    losses = Losses("webanno")
    unread: dict[str, None] = {}
    for document in documents:
        if read_as(document, "webanno") and isinstance(kept := kept_by_reader(document), list):
            unread |= dict.fromkeys(kept)
        _count_losses(document, losses)
        content = "\n".join(_lines(spelled_out(document, losses), losses)) + "\n"
        path = folder / f"{document.name}.tsv"
        path.write_text(content, encoding="utf-8", errors="replace", newline="\n")
    losses.report()
    if unread:
        warn(f"the output lacks these layers and features of the input: {', '.join(unread)}")


def _count_losses(document: Document, losses: Losses) -> None:
    layers = document.layers
    others = bool(layers.constituents or layers.speakers)
    losses.add("document(s) lost their constituents or speakers", others)
    extra = sum(bool(m.attributes.keys() - ATTRIBUTES.values()) for m in document.mentions)
    losses.add("mention(s) lost attributes other than type and relation", extra)


def _lines(document: Document, losses: Losses) -> Iterator[str]:
    text, offsets = (document.text or "").replace("\0", "\ufffd"), document.offsets or ()
    units = list(accumulate((1 + (character > "\uffff") for character in text), initial=0))
    ids = [
        f"{sentence}-{token + 1}"
        for sentence, (start, stop) in enumerate(document.sentence_spans, 1)
        for token in range(stop - start)
    ]
    spans, trees, links = _span_layers(document), _trees(document, ids), _links(document, losses)

    def row(name: str, token: int, span: Span) -> str:
        whole, (start, end) = span == offsets[token], span
        # The tool writes a word as it is, and never reads it.
        word = "".join(c if c >= " " else escaped_text(c) for c in text[start:end])
        chain = ["|".join(values) for values in zip(*links[token].get(span, ()), strict=True)]
        cells = [
            *(column[token] if whole else "_" for column in spans.values()),
            *(chain or "__"),
            *(column[token] if whole else "_" for column in trees),
        ]
        return "\t".join([name, f"{units[start]}-{units[end]}", word, *cells, ""])

    yield from ["#FORMAT=WebAnno TSV 3.3", *spans, _CHAINS, *[_TREES] * bool(trees), ""]
    for first, stop in document.sentence_spans:
        yield ""
        for line in text[offsets[first][0] : offsets[stop - 1][1]].split("\n"):
            yield f"#Text={escaped_text(line)}"
        for token in range(first, stop):
            yield row(ids[token], token, offsets[token])
            for number, part in enumerate(sorted(links[token].keys() - {offsets[token]}), 1):
                yield row(f"{ids[token]}.{number}", token, part)


def _links(document: Document, losses: Losses) -> dict[int, dict[Span, list[tuple[str, str]]]]:
    """For each token, the two values of each mention on the whole of it or on a part."""
    links: dict[int, dict[Span, list[tuple[str, str]]]] = defaultdict(dict)
    places: Counter[int] = Counter()
    for mark in stretches(document, losses):
        places[chain := mark.chain + 1] += 1
        relation, kind = (
            escaped_value(mark.mention.attributes.get(a, "")) for a in ATTRIBUTES.values()
        )
        for token in range(mark.mention.start, mark.mention.end + 1):
            start, end = (document.offsets or ())[token]
            part = links[token].setdefault((max(start, mark.start), min(end, mark.end)), [])
            part.append((f"{relation}->{chain}-{places[chain]}", f"{kind}[{chain}]"))
    return links


def _span_layers(document: Document) -> dict[str, Sequence[str]]:
    """Each layer's line in the header, and its cell for each token."""
    layers = document.layers
    # The tool draws a tree on the tags, so each token needs one, if only an empty one.
    tags = layers.tags or (layers.heads and [""] * len(layers.heads))
    columns = {
        f"{_API}lexmorph.type.morph.MorphologicalFeatures|value": _cells(layers.morphology, "_"),
        f"{_POS}|PosValue": _cells(tags or None, "*"),
        f"{_API}ner.type.NamedEntity|value": _name_cells(layers.names or ()),
        f"{_API}segmentation.type.Lemma|value": _cells(layers.lemmas, "_"),
    }
    return {f"#T_SP={header}": cells for header, cells in columns.items() if cells}


def _cells(values: Sequence[str] | None, blank: str) -> list[str]:
    return [escaped_value(value) if value else blank for value in values or ()]


def _name_cells(tags: Sequence[str]) -> list[str]:
    cells, number, previous = [], 0, ""
    for tag in tags:
        kind = tag[2:]
        number += bool(kind) and (tag[0] == "B" or kind != previous)
        cells.append(f"{escaped_value(kind)}[{number}]" if kind else "_")
        previous = kind
    return cells


def _trees(document: Document, ids: Sequence[str]) -> list[Sequence[str]]:
    heads, relations = document.layers.heads, document.layers.relations
    if not heads:
        return []
    sources = [ids[token if head < 0 else head] for token, head in enumerate(heads)]
    return [_cells(relations or [""] * len(heads), "*"), ["basic"] * len(heads), sources]
