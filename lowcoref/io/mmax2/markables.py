"""Words and markables, and the spans that tie them: ``word_1..word_4,word_9``."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from lowcoref.core.document import Mention, joined_runs
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.limits import check_tokens
from lowcoref.io.xml import local_name, parse_xml

NO_VALUE = frozenset({"", "empty", "none", "null", "-", "_"})


@dataclass(frozen=True, slots=True)
class Markable:
    id: str
    span: str
    attributes: dict[str, str]
    line: int | None = None

    def value(self, attribute: str) -> str:
        """An attribute in any letter case, as MMAX2 reads it, or ``""`` if it says nothing."""
        value = self.attributes.get(attribute)
        if value is None:
            value = next((v for k, v in self.attributes.items() if k.lower() == attribute), "")
        return "" if value.strip().lower() in NO_VALUE else value.strip()


def parse_words(path: Path, content: bytes) -> tuple[tuple[str, ...], dict[str, int]]:
    """The words, and each id's position. Ranges follow the file's order, not the ids' numbers."""
    check_tokens(content.count(b"<word "), path)
    root = parse_xml(path, content)
    elements = list(root.iter("{*}word"))
    if not elements and local_name(root) != "words":
        raise LowcorefError(f"holds no <word>: its root is <{local_name(root)}>", path, 1)
    positions: dict[str, int] = {}
    for position, element in enumerate(elements):
        name = (element.get("id") or "").strip()
        if not name or name in positions:
            problem = f"two words have the id {name!r}" if name else "a word has no id"
            raise LowcorefError(f"{problem}; give each its own", path, element.sourceline)
        positions[name] = position
    texts = ["".join(e.itertext()) if len(e) else e.text or "" for e in elements]
    return tuple(text.strip(" \t\r\n") for text in texts), positions


def parse_markables(path: Path, content: bytes) -> list[Markable]:
    root = parse_xml(path, content)
    if local_name(root) != "markables":
        raise LowcorefError(f"holds no <markables>: its root is <{local_name(root)}>", path, 1)
    markables = []
    for element in root.iter("{*}markable"):
        attributes = dict(element.attrib)
        name, span = attributes.pop("id", "").strip(), attributes.pop("span", "").strip()
        attributes.pop("mmax_level", None)
        markables.append(Markable(name, span, attributes, element.sourceline))
    return markables


def parse_span(
    markable: Markable, positions: Mapping[str, int], path: Path | None
) -> Mention | None:
    """The words of a markable, or None if it has no span. Parts that touch are joined."""
    parts = []
    for piece in filter(None, (piece.strip() for piece in markable.span.split(","))):
        if piece in NO_VALUE and piece not in positions:
            continue
        ends = [end.strip() for end in piece.split("..", 1)]
        for end in ends:
            if end not in positions:
                message = (
                    f"the span of {markable.id} names {end[:40]!r}, which is not among the words"
                )
                raise LowcorefError(message, path, markable.line)
        first, last = sorted((positions[ends[0]], positions[ends[-1]]))
        parts.append((first, last))
    if not (joined := joined_runs(parts)):
        return None
    gaps = tuple((a[1] + 1, b[0] - 1) for a, b in pairwise(joined))
    return Mention(joined[0][0], joined[-1][1], gaps)


def format_span(mention: Mention, ids: Sequence[str]) -> str:
    return ",".join(ids[a] if a == b else f"{ids[a]}..{ids[b]}" for a, b in mention.parts)
