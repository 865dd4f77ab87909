"""Which of the input's layers a model learns from, and what happens when one is missing later."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields, replace

from lowcoref.core.document import Document, Layers, source_path
from lowcoref.core.exceptions import LowcorefError, warn

# A document may lack these only because it has no name, speaker or inflected word in it.
_SPARSE = {"morphology": "", "names": "O", "speakers": ""}
_WORDING = {"heads": "dependency trees", "relations": "dependency relations"}


def usable_layers(documents: Sequence[Document]) -> tuple[str, ...]:
    """The layers that the whole training corpus has."""
    usable = []
    for name in (field.name for field in fields(Layers)):
        having = sum(getattr(document.layers, name) is not None for document in documents)
        if having == len(documents) or (name in _SPARSE and 2 * having > len(documents)):
            usable.append(name)
        elif having and name not in _SPARSE:
            warn(
                f"only {having} of {len(documents)} documents have {_WORDING.get(name, name)},"
                " so the model does not use them"
            )
    return tuple(usable)


def with_layers(document: Document, names: Sequence[str]) -> Document:
    """The document with exactly these layers."""
    columns = {name: getattr(document.layers, name) for name in names}
    missing = [name for name, column in columns.items() if column is None]
    if needed := [_WORDING.get(name, name) for name in missing if name not in _SPARSE]:
        raise LowcorefError(
            f"the model was trained with {', '.join(needed)}, which document {document.name!r}"
            " lacks; add them to the input, or train a model with --words-only",
            source_path(document),
        )
    columns |= {name: (_SPARSE[name],) * len(document.words) for name in missing}
    return replace(document, layers=Layers(**columns))


def absent_layers(document: Document, names: Sequence[str]) -> list[str]:
    """Those that it lacks and can do without. `with_layers` refuses it for the others."""
    return [name for name in names if name in _SPARSE and getattr(document.layers, name) is None]
