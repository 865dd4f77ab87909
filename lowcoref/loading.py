"""Opening a saved model of either kind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lowcoref.core.exceptions import LowcorefError
from lowcoref.storage.archive import damage_reported, load_model
from lowcoref.storage.files import PathLike, bundled

if TYPE_CHECKING:
    from lowcoref.entities.resolver import Resolver


def load(path: PathLike | None = None) -> Any:
    """Open a saved model. Loading runs no code from the file.

    Parameters
    ----------
    path : str or Path, optional
        By default, the bundled Dari model.

    Returns
    -------
    Resolver or lowcoref.events.EventResolver
    """
    path = bundled("models") / "dari.lcm" if path is None else path
    kind, state = load_model(path)
    with damage_reported(path):
        if kind == "entities":
            from lowcoref.entities.resolver import Resolver

            return Resolver._from_state(state)
        if kind == "events":
            from lowcoref.events import EventResolver

            return EventResolver._from_state(state)
    raise LowcorefError(f"holds a {kind}, not a resolver", path)


def load_entities(path: PathLike | None) -> Resolver:
    from lowcoref.entities.resolver import Resolver

    model = load(path)
    if not isinstance(model, Resolver):
        raise LowcorefError("is a model of events; use `lowcoref events resolve`", path)
    return model
