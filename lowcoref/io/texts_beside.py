"""Plain texts in a folder that also holds annotated documents.

The annotated ones are what such a folder means, unless they are only earlier output from its texts.
"""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from lowcoref.core.document import Document
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.core.union_find import connected
from lowcoref.storage.inputs import OverwriteError, is_output, one_command
from lowcoref.storage.output import MANIFEST


def is_earlier_output(
    files: Sequence[Path], items: Iterable[Document | LowcorefError], texts: Sequence[Path]
) -> bool:
    """Whether the annotated ``files``, which hold ``items``, were made from ``texts``.

    They were if they are a resolver's output for some of the texts, or one batch that has nothing
    but the texts and lacks some of them.
    """
    stems, names = {text.stem for text in texts}, set()
    resolved = corrected = False
    ours = all((file.parent / MANIFEST).is_file() for file in files)
    if not ours and len(files) > 1 and all(file.suffix.lower() != ".jsonl" for file in files):
        return False
    # This look makes no input of a file, and its warnings come again if the file is read.
    with one_command(), warnings.catch_warnings(action="ignore"):
        for item in items:
            # Events that no model found are annotation, which an event model goes on from.
            if isinstance(item, LowcorefError) or (item.events and item.event_links is None):
                return False
            names.add(item.name)
            resolved |= (bool(item.links) or item.event_links is not None) and item.text is not None
            corrected |= bool(item.events) or not _follows_its_links(item)
            if len(names - stems) > len(stems):
                return False
    batch = ours or not any(file.stem in stems for file in files)
    if not (names & stems if resolved else batch and names < stems):
        return False
    for file in filter(is_output, files) if corrected or not resolved else ():
        raise OverwriteError(file)  # It may hold a person's annotation of those texts.
    return True


def _follows_its_links(document: Document) -> bool:
    """Whether the chains are still those that the resolver's links make."""
    parts = connected(document.mentions, ((k.mention, k.antecedent) for k in document.links))
    return set(parts) == set(document.chains)


def warn_of_unread(folder: Path, texts: Sequence[Path], names: Collection[str], any_: bool) -> None:
    """Name the texts that have no annotated document, if others have one or ``any_`` is set."""
    unread = [text for text in texts if text.stem not in names]
    if unread and (any_ or len(unread) < len(texts)):
        warn(
            f"{folder}: read the annotated documents and not the texts, though {len(unread)} of"
            f" these, such as {unread[0].relative_to(folder)}, are not among them; to read the"
            " texts, pass --format text"
        )
