"""Which response document answers which key document.

Documents pair by name, and those that share a name pair in order. Two tokenisations of one text
are compared by characters. Anything else that would shift a position is an error, and never a
lower score.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from unicodedata import normalize

from lowcoref.core.characters import visible
from lowcoref.core.document import Corpus, Document, Documents, as_corpus, source_path
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.printable import first_few
from lowcoref.metrics.characters import first_difference, on_common_tokens
from lowcoref.metrics.inner_nodes import with_inner_nodes


def pair_documents(
    key: Documents,
    response: Documents,
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """Each key document with its response, in the key's order. Messages use the names ``sides``."""
    named = _by_name(key, response, sides)
    pairs = [with_inner_nodes(*_on_same_tokens(*pair)) for pair in named]
    for first, second in pairs:
        if len(first.words) != len(second.words):
            texts = first_difference(first, second)
            raise LowcorefError(
                f"document {first.name!r} has {len(first.words)} tokens in the {sides[0]} and"
                f" {len(second.words)} in the {sides[1]}; {_first_difference(first, second)}."
                f" Both sides need the same text, but the {sides[0]} goes on {texts[0]!r} where the"
                f" {sides[1]} has {texts[1]!r}{_other_form(first, second)}",
                source_path(second),
            )
    reworded = [(first, second) for first, second in pairs if first.words != second.words]
    if reworded:
        warn(
            f"the {sides[0]} and the {sides[1]} have different words in {len(reworded)} of"
            f" {len(pairs)} documents, which are compared by position; in"
            f" {reworded[0][0].name!r}, {_first_difference(*reworded[0])}"
        )
    return pairs


def pair_by_name(
    key: Documents,
    response: Documents,
    sides: tuple[str, str] = ("key", "response"),
) -> list[tuple[Document, Document]]:
    """As `pair_documents`, with no look at the tokens."""
    return [with_inner_nodes(*pair) for pair in _by_name(key, response, sides)]


def on_same_tokens(key: Corpus, *responses: Corpus) -> list[Corpus]:
    """The key and each response in the key's order, cut alike wherever they hold entities."""
    if not responses:
        return [key]
    paired = ([d for _, d in _by_name(key, each, ("key", "response"))] for each in responses)
    rows = (
        _on_same_tokens(*row) if any(document.chains for document in row) else row
        for row in zip(key, *paired, strict=True)
    )
    return [Corpus(side) for side in zip(*rows, strict=True)]


def _on_same_tokens(*documents: Document) -> tuple[Document, ...]:
    """The documents as they are, unless they differ only in how their text is cut."""
    first = documents[0]
    mentions = [m for document in documents for chain in document.chains for m in chain]
    # An empty node's place is counted from its sentence.
    by_sentence = (d.sentence_starts for d in documents if any(m.empty_nodes for m in d.mentions))
    same = (
        all(document.words == first.words for document in documents)
        and not any(mention.characters for mention in mentions)
        and (not any(mention.empty_nodes for mention in mentions) or len(set(by_sentence)) == 1)
    )
    if same or not all(document.words for document in documents):
        return documents
    return on_common_tokens(*documents) or documents


def _by_name(
    key: Documents,
    response: Documents,
    sides: tuple[str, str],
) -> list[tuple[Document, Document]]:
    keys, responses = as_corpus(key), as_corpus(response)
    if not keys:
        raise LowcorefError(f"the {sides[0]} has no documents")
    _require_same_names(keys, responses, sides)
    waiting: dict[str, deque[Document]] = {}
    for document in responses:
        waiting.setdefault(matching_name(document), deque()).append(document)
    return [(document, waiting[matching_name(document)].popleft()) for document in keys]


def matching_name(document: Document) -> str:
    # macOS stores a file's name decomposed, and names often come from files.
    return normalize("NFC", document.name.strip())


def _require_same_names(
    keys: Sequence[Document], responses: Sequence[Document], sides: tuple[str, str]
) -> None:
    in_key, in_response = Counter(map(matching_name, keys)), Counter(map(matching_name, responses))
    faults = [
        f"the {side} lacks {lacking.total()} of the {other}'s {size} documents"
        f" ({first_few(list(map(repr, lacking)))})"
        for lacking, side, other, size in (
            (in_key - in_response, sides[1], sides[0], len(keys)),
            (in_response - in_key, sides[0], sides[1], len(responses)),
        )
        if lacking
    ]
    if faults:
        raise LowcorefError(
            f"{', and '.join(faults)}; documents are paired by name, so both sides need the same"
        )


def _first_difference(first: Document, second: Document) -> str:
    for position, (a, b) in enumerate(zip(first.words, second.words, strict=False)):
        if a != b:
            return f"token {position} (from 0) is {a!r} against {b!r}"
    return "one stops where the other goes on"


def _other_form(first: Document, second: Document) -> str:
    """Texts that differ only in how accents are stored look alike in a message."""
    a, b = (normalize("NFC", visible("".join(each.words))) for each in (first, second))
    return "; they differ only in their Unicode form, so normalise both to NFC" * (a == b)
