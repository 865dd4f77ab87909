"""What the resolvers of entities and of events share: parameters, saving, and their summary.

They follow scikit-learn's estimator contract without inheriting from it, since importing
scikit-learn takes longer than resolving an article.
"""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from copy import deepcopy
from numbers import Integral
from typing import Any, ClassVar, Generic, Self, TypeVar

from lowcoref.core.document import Documents
from lowcoref.core.exceptions import LowcorefError, UsageError, choose
from lowcoref.storage.archive import State, save_model
from lowcoref.storage.files import PathLike

_SEEDS = 2**31
_Model = TypeVar("_Model")


class Parameter:
    """An argument of the constructor as an attribute. Assigning to it is `set_params`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, resolver: BaseResolver[Any] | None, owner: type) -> Any:
        return self if resolver is None else resolver._parameters[self._name]

    def __set__(self, resolver: BaseResolver[Any], value: Any) -> None:
        # A subclass's constructor may store its arguments, before or after it calls ours.
        if getattr(resolver, self._name, value) is not value:
            resolver.set_params(**{self._name: value})


class BaseResolver(ABC, Generic[_Model]):
    """A subclass passes all its constructor's arguments here, exactly as it got them."""

    _KIND: ClassVar[str]

    language = Parameter()
    learner = Parameter()
    features = Parameter()
    encoder = Parameter()
    words_only = Parameter()
    seed = Parameter()

    def __init__(self, **parameters: Any) -> None:
        seed = parameters["seed"]
        if seed is not None and not (isinstance(seed, Integral) and 0 <= int(seed) < _SEEDS):
            raise UsageError(f"the seed must lie between 0 and {_SEEDS - 1}, not {seed!r}")
        self._parameters = parameters
        self._seed = secrets.randbelow(_SEEDS) if seed is None else int(seed)
        self._model: _Model | None = None
        self._provenance: State = {}

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The constructor's arguments and, with ``deep``, a classifier's own as ``learner__C``."""
        found = dict(self._parameters)
        for name, value in self._parameters.items():
            if deep and hasattr(value, "get_params"):
                found |= {f"{name}__{key}": each for key, each in value.get_params().items()}
        return found

    def set_params(self, **parameters: Any) -> Self:
        """Change arguments of the constructor. The resolver must then be trained again."""
        if not parameters:
            return self
        own = self._parameters | {k: v for k, v in parameters.items() if k in self._parameters}
        for key, value in parameters.items():
            name, _, inner = key.partition("__")
            if not (inner and hasattr(own.get(name), "set_params")):
                choose(own, key, "parameter")
            else:
                own[name].set_params(**{inner: value})
        self.__dict__ = vars(type(self)(**own))
        return self

    @abstractmethod
    def score(self, corpus: Documents) -> float:
        """One figure for the predictions on annotated documents. Higher is better."""

    def info(self) -> dict[str, Any]:
        """The model's settings, what training chose, and the data and versions behind it."""
        return {"kind": self._KIND, **self._summary(), **deepcopy(self._provenance)}

    def save(self, path: PathLike) -> None:
        """Write the model as one file, which `lowcoref.load` opens on any machine."""
        save_model(path, self._KIND, self._to_state())

    def __sklearn_is_fitted__(self) -> bool:
        return self._model is not None

    def __sklearn_tags__(self) -> Any:
        from sklearn.base import BaseEstimator

        return BaseEstimator().__sklearn_tags__()

    @property
    def _fitted(self) -> _Model:
        if self._model is None:
            raise LowcorefError("the resolver is not trained; call fit(), or use lowcoref.load()")
        return self._model

    def _with_encoder_at(self, name: PathLike) -> Self:
        raise UsageError("the model was trained without an encoder, so it cannot use one")

    def _described(self, settings: str) -> str:
        state = "not trained" if self._model is None else "trained"
        return f"<{type(self).__name__}: {settings}, {state}>"

    @abstractmethod
    def _summary(self) -> State:
        """The part of `info` that is particular to the kind of model."""

    @abstractmethod
    def _to_state(self) -> State: ...
