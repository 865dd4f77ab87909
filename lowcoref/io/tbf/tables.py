"""The token tables that TBF in token ids needs: for ``NAME.tbf``, the folder ``NAME.tkn``."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn
from lowcoref.io.folders import safe_stem
from lowcoref.io.manifest import as_written, write_manifest
from lowcoref.io.names import file_key
from lowcoref.io.standoff import text_and_offsets
from lowcoref.io.token_table import write_table
from lowcoref.storage.folders import atomic_folder, check_finished
from lowcoref.storage.output import is_stream


def folder_for(path: Path) -> Path:
    return path.with_name(f"{path.stem if path.suffix.lower() == '.tbf' else path.name}.tkn")


def our_table(path: Path, name: str) -> Path | None:
    check_finished(folder_for(path))
    table = folder_for(path) / f"{safe_stem(name)}.tab"
    return table if table.is_file() else None


@contextmanager
def with_tables(
    documents: Iterable[Document], target: Path, force: bool
) -> Iterator[Iterable[Document]]:
    """Write the tables of the documents as these pass, if any of their events is in token ids."""
    by_token, stems, renamed = False, Counter[str](), 0

    def passing(folder: Path | None) -> Iterator[Document]:
        nonlocal by_token, renamed
        for document in documents:
            spans = (event.span for event in document.events)
            if _has_words(document) and all(_in_token_ids(document, span) for span in spans):
                by_token |= bool(document.events)
                name = " ".join(document.name.split()) or "document"
                stems[file_key(stem := safe_stem(name))] += 1
                renamed += stem != name
                if folder:
                    table = folder / f"{stem}.tab"
                    write_table(document, *text_and_offsets(document), table, _ids(document))
            yield document

    if is_stream(target):
        yield passing(None)
        if by_token:
            warn("these token ids need token tables, which are written only beside a file")
        return
    with atomic_folder(folder_for(target), as_written(folder_for(target)), force=force) as new:
        yield passing(new)
        for table in list(new.iterdir()):
            # A name has one table, which would give other documents of that name the wrong words.
            if not by_token or stems[file_key(table.stem)] > 1:
                table.unlink()
        if any(new.iterdir()):
            write_manifest({}, new)
    if by_token and (unfit := renamed + sum(count for count in stems.values() if count > 1)):
        warn(
            f"KBP's validator will not find the token tables of {unfit} document(s), whose names"
            " repeat or cannot be those of files"
        )


def _has_words(document: Document) -> bool:
    """False for TBF that came without a table, and so has ``_`` for all but its triggers."""
    triggers = {token for event in document.events for token in event.tokens}
    others = {word for token, word in enumerate(document.words) if token not in triggers}
    return document.offsets is not None or others != {"_"}


def _in_token_ids(document: Document, span: str | None) -> bool:
    return span.startswith("t") if span else document.offsets is None


def _ids(document: Document) -> list[str]:
    """Each token's id. An event from TBF keeps its own, which need not count from 0."""
    known = {
        token: int(name[1:])
        for event in document.events
        for token, name in zip(event.tokens, (event.span or "").split(","), strict=False)
        if name[1:].isdecimal()
    }
    shift = min(known.values(), default=0) - min(known, default=0)
    if shift >= 0 and all(number - token == shift for token, number in known.items()):
        return [f"t{token + shift}" for token in range(len(document.words))]
    free = max(known.values()) + 1
    return [f"t{known.get(token, free + token)}" for token in range(len(document.words))]
