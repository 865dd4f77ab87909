"""Records with ``text`` and no ``sentences``, whose ``clusters`` count characters.

Corpora differ on whether a span's end is its last character or the one after it. The wrong choice
shifts every mention and raises no error by itself, so the spans are checked against the words.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import category

from lowcoref.core.characters import Span, mention_at
from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.format import ReadOptions
from lowcoref.io.jsonl.shapes import ShapeError, shaped
from lowcoref.io.limits import tokenise_within_limit

_ON_TOKENS = ("mention_details", "offsets", "layers", "events", "semantics")
_ENOUGH_SPANS = 500


def is_on_characters(record: Any) -> bool:
    keys = {k for k, value in record.items() if value is not None} if type(record) is dict else ()
    return "text" in keys and "sentences" not in keys


def on_characters(
    record: dict[str, Any], name: str, path: Path, options: ReadOptions
) -> tuple[Document, list[list[Mention]]]:
    """The record's text, cut into words, and its chains."""
    if other := next((key for key in _ON_TOKENS if record.get(key)), None):
        raise ShapeError(f'"{other}" counts tokens, so the record needs "sentences"')
    document, clusters = _parts(record, name, path, options)
    inclusive, size = options.ends == "inclusive", len(record["text"])

    def mention(start: int, end: int) -> Mention:
        if not 0 <= start < end + inclusive <= size:
            advice = "exclusive" if inclusive else "inclusive"
            raise ShapeError(
                f'the span [{start}, {end}] is empty, or beyond the {size} characters of "text";'
                f" spans count characters from 0: are their ends as --ends {advice} takes them?"
            )
        if found := mention_at(document, [(start, end + inclusive)]):
            return found
        raise ShapeError(f"the span [{start}, {end}] holds only white space; correct or remove it")

    return document, [[mention(*span) for span in cluster] for cluster in clusters]


def _parts(
    record: dict[str, Any], name: str, path: Path, options: ReadOptions
) -> tuple[Document, tuple[tuple[Span, ...], ...]]:
    clusters = shaped(record.get("clusters") or [], tuple[tuple[Span, ...], ...], "clusters")
    text = shaped(record["text"], str, "text")
    return tokenise_within_limit(text, name, options.language, path), clusters


def check_ends(records: Iterable[Any], options: ReadOptions, path: Path) -> None:
    """Stop if most of the first spans end inside a word, and would not under the other choice.

    A span that is read one character too long takes in a space or a punctuation mark instead.
    """
    inclusive = options.ends == "inclusive"
    total = inside = inside_otherwise = begun_inside = on_space = on_mark = 0
    for record in records:
        if total >= _ENOUGH_SPANS:
            break
        if is_on_characters(record) and record.get("clusters"):
            with suppress(ShapeError):  # Reading the record reports it, with its line.
                document, clusters = _parts(record, "", path, options)
                within = {at for a, b in document.offsets or () for at in range(a + 1, b)}
                ends = [end for cluster in clusters for _, end in cluster]
                total += len(ends)
                inside += sum(end + inclusive in within for end in ends)
                inside_otherwise += sum(end + (not inclusive) in within for end in ends)
                begun_inside += sum(start in within for spans in clusters for start, _ in spans)
                last = "".join(record["text"][end : end + 1] for end in ends)
                on_space += sum(map(str.isspace, last))
                on_mark += sum(category(character)[0] == "P" for character in last)
    if 2 * min(inside, inside_otherwise, begun_inside) > total:
        raise LowcorefError(
            f"{inside} of the first {total} spans end inside a word, and most do under either value"
            ' of --ends; they must count the characters of "text", or the tokens of "sentences"',
            path,
        )
    if 2 * inside > total and inside_otherwise < inside:
        other = "exclusive" if inclusive else "inclusive"
        meaning = "the character after it" if inclusive else "its last character"
        raise LowcorefError(
            f"{inside} of the first {total} spans end inside a word; if a span's end is {meaning},"
            f" give --ends {other} (ends={other!r})",
            path,
        )
    if not inclusive:
        return
    too_long = inside + on_space + on_mark
    if 2 * too_long > total and inside_otherwise <= inside and inside_otherwise < inside + on_mark:
        raise LowcorefError(
            f"{too_long} of the first {total} spans end on a space or a mark, or inside a word;"
            " if a span's end is the character after it, give --ends exclusive (ends='exclusive')",
            path,
        )
    if 2 * on_space > total:
        warn(f"{path}: most spans end with white space; should this be --ends exclusive?")
