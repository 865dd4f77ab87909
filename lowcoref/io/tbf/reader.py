"""TBF documents, with the words of their texts or token tables where those are found.

Without them a document has only its triggers. In token offsets, ``t7`` is then word 7 from 0 and
the words between triggers are ``_``; in character offsets, the triggers follow each other.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lowcoref.core.characters import Span, event_at
from lowcoref.core.document import Corpus, Document, Mention, Source, mention_over
from lowcoref.core.event import Event, span_text
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.format import ReadOptions
from lowcoref.io.limits import MAX_TOKENS, check_tokens, tokenise_within_limit
from lowcoref.io.standoff import Quote, companion, locate, mention_of, text_and_offsets
from lowcoref.io.tbf.parser import (
    BEGIN,
    Block,
    bare_numbers_are_tokens,
    blocks,
    character_spans,
    token_ids,
)
from lowcoref.io.tbf.tables import our_table
from lowcoref.io.token_table import read_table, table_for
from lowcoref.storage.files import read_bytes, read_text

_Triggers = list[Mention]
_MAX_UNKNOWN_WORDS = 4 * MAX_TOKENS


def read_tbf(path: Path, options: ReadOptions, *, with_text: bool = True) -> Iterator[Document]:
    parsed = list(blocks(path, options.encoding))
    bare = bare_numbers_are_tokens([n for block in parsed for n in block.nuggets.values()])
    textless, unknown_words = [], 0
    for block in parsed:
        ids = [token_ids(nugget, bare) for nugget in block.nuggets.values()]
        if any(ids) and not all(ids):
            raise LowcorefError(
                f"document {block.name!r} mixes token ids with other spans", path, block.line
            )
        by_token = [each for each in ids if each]
        spans = [] if by_token else [character_spans(n, path) for n in block.nuggets.values()]
        text, table = _companions(path, block.name) if with_text else (None, None)
        if table or (text and not by_token):
            document, triggers = _with_words(block, by_token, spans, text, table, path, options)
        else:
            document, triggers = (
                _by_token(block, by_token, path) if by_token else _by_character(block, spans)
            )
            textless.append(block.name)
            unknown_words += len(document.words)
        if unknown_words > _MAX_UNKNOWN_WORDS:
            raise LowcorefError(
                f"its token ids pass the limit of {_MAX_UNKNOWN_WORDS:,} in all; split it", path
            )
        written = [",".join(each) for each in by_token] or [span_text(each) for each in spans]
        yield _annotated(replace(document, source=Source(path, "tbf")), block, triggers, written)
    if textless and with_text:
        warn(
            f"{path}: only the triggers of {len(textless)} of {len(parsed)} documents are known;"
            f" for their other words, put {textless[0]}.txt (for token ids, {textless[0]}.tab)"
            " and so on beside it"
        )


def files_of(path: Path) -> list[Path]:
    """The file, with the texts and token tables of its documents."""
    lines = read_bytes(path).decode("utf-8-sig", "ignore").replace("\0", "").splitlines()
    names = [line.removeprefix(BEGIN).strip() for line in lines if line.startswith(BEGIN)]
    return [path, *(file for name in names for file in _companions(path, name) if file)]


def _companions(path: Path, name: str) -> tuple[Path | None, Path | None]:
    if table := our_table(path, name):
        return None, table
    # The LDC's texts are XML, whose markup the offsets count. Elsewhere, XML is another corpus.
    marked_up = companion(path, f"{name}.xml")
    source = marked_up if marked_up and marked_up.parent.name == "source" else None
    return companion(path, f"{name}.txt") or source, table_for(path, name)


def _with_words(
    block: Block,
    ids: list[list[str]],
    spans: list[list[Span]],
    text_file: Path | None,
    table: Path | None,
    path: Path,
    options: ReadOptions,
) -> tuple[Document, _Triggers]:
    text = read_text(text_file, options.encoding) if text_file else None
    if table:
        document, positions = read_table(table, block.name, text, options.encoding)
    else:
        document, positions = (
            tokenise_within_limit(text or "", block.name, options.language, path),
            {},
        )
    nuggets = list(block.nuggets.values())
    for nugget, names in zip(nuggets, ids, strict=False):
        for name in (name for name in names if name not in positions):
            raise LowcorefError(
                f"document {block.name!r}: event {nugget.id!r} names the token {name!r}, which is"
                f" not in {table}",
                path,
                nugget.line,
            )
    if ids:
        bare = replace(document, offsets=None)
        # For a document that had no offsets, we made up those of its table.
        if table == our_table(path, block.name) and (
            tuple(text_and_offsets(bare)[1]) == document.offsets
        ):
            document = bare
        return document, [mention_over(positions[name] for name in names) for names in ids]
    quotes = [
        Quote(each, nugget.words, f"event {nugget.id!r} of document {block.name!r}", nugget.line)
        for nugget, each in zip(nuggets, spans, strict=True)
    ]
    located = spans if text is None else locate(text, quotes, path)
    return document, [
        mention_of(document, *pair, path) for pair in zip(located, quotes, strict=True)
    ]


def _by_token(block: Block, ids: list[list[str]], path: Path) -> tuple[Document, _Triggers]:
    tokens = [tuple(sorted({int(name[1:]) for name in names})) for names in ids]
    size = max(each[-1] for each in tokens) + 1
    check_tokens(size, path, block.line)
    words = ["_"] * size
    for nugget, each in zip(block.nuggets.values(), tokens, strict=True):
        for token, word in zip(each, nugget.words.split(None, len(each) - 1), strict=False):
            words[token] = word
    return Document.from_sentences([words], name=block.name), list(map(mention_over, tokens))


def _by_character(block: Block, spans: list[list[Span]]) -> tuple[Document, _Triggers]:
    keys = [
        [(each[0], i, word) for i, word in enumerate(nugget.words.split() or ["_"])]
        for nugget, each in zip(block.nuggets.values(), spans, strict=True)
    ]
    position = {key: i for i, key in enumerate(sorted({key for each in keys for key in each}))}
    document = Document.from_sentences([[word for _, _, word in position]], name=block.name)
    return document, [mention_over(position[key] for key in each) for each in keys]


def _annotated(document: Document, block: Block, triggers: _Triggers, spans: list[str]) -> Document:
    events = zip(block.nuggets.values(), triggers, spans, strict=True)
    groups = {kind: [ids for _, ids in lines] for kind, lines in block.relations.items()}
    return replace(
        document,
        events=tuple(
            event_at(Event(n.id, (), n.type, n.realis, span), at) for n, at, span in events
        ),
        event_clusters=tuple(tuple(dict.fromkeys(ids)) for ids in groups["coreference"]),
        after=tuple((first, second) for first, second in groups["after"]),
        subevent=tuple((parent, child) for parent, child in groups["subevent"]),
    )


def read_without_text(path: Path, encoding: str) -> Corpus:
    """All that scoring needs. Texts and token tables are not opened."""
    if not (corpus := Corpus(read_tbf(path, ReadOptions(encoding), with_text=False))):
        raise LowcorefError("is empty: it holds no tbf document", path, 1)
    return corpus
