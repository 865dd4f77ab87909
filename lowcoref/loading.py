"""Opening a saved model of either kind."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.archive import damage_reported, load_model
from lowcoref.storage.files import PathLike, bundled

if TYPE_CHECKING:
    from lowcoref.core.document import Document
    from lowcoref.entities.resolver import Resolver
    from lowcoref.events.resolver import EventResolver


def load(path: PathLike | None = None, *, encoder: PathLike | None = None) -> Any:
    """Open a saved model. Loading runs no code from the file.

    Parameters
    ----------
    path : str or Path, optional
        A file, or a bundled model: ``"dari"``, the default, ``"dari-encoder"`` or
        ``"english-events"``.
    encoder : str or Path, optional
        Where the model's encoder is, if not under the name or in the folder that it was trained
        with. It must give the same vectors.

    Returns
    -------
    Resolver or lowcoref.events.EventResolver
    """
    model = _opened(_file(path))
    return model if encoder is None else model._with_encoder_at(encoder)


def _file(path: PathLike | None) -> PathLike:
    """A file of the user's own goes before a bundled model of the same name."""
    if path is None:
        return bundled("models") / "dari.lcm"
    named = {file.stem: file for file in bundled("models").glob("*.lcm")}
    return path if Path(path).is_file() else named.get(str(path), path)


def _opened(path: PathLike) -> Any:
    kind, state = load_model(path)
    with damage_reported(path):
        if kind == "entities":
            from lowcoref.entities.resolver import Resolver

            return Resolver._from_state(state)
        if kind == "events":
            from lowcoref.events import EventResolver

            return EventResolver._from_state(state)
    raise LowcorefError(f"holds a {kind}, not a resolver", path)


def load_entities(path: PathLike | None, encoder: PathLike | None = None) -> Resolver:
    from lowcoref.entities.resolver import Resolver

    model = load(path, encoder=encoder)
    if not isinstance(model, Resolver):
        raise LowcorefError("is a model of events; use `lowcoref events resolve`", path)
    return model


def load_events(path: PathLike | None, encoder: PathLike | None = None) -> EventResolver:
    from lowcoref.events.resolver import EventResolver

    model = load(
        bundled("models") / "english-events.lcm" if path is None else path, encoder=encoder
    )
    if not isinstance(model, EventResolver):
        raise LowcorefError("is a model of entities; use `lowcoref resolve`", path)
    return model


def resolve_events(text: str, model: PathLike | None = None, name: str = "text") -> Document:
    """Find the events of a raw text, their coreference and their order.

    Parameters
    ----------
    text : str
    model : str or Path, optional
        By default, the bundled English model. For many texts, `lowcoref.load` it once.
    name : str
        The document's.

    Returns
    -------
    Document
        With ``events``, ``event_clusters``, ``after``, and the reasons in ``event_links``.
        `lowcoref.to_text` shows it as a timeline.
    """
    return load_events(model).resolve(text, name)
