"""A scikit-learn estimator as JSON values and numeric arrays, for the model file.

A file can name only the classes and functions listed here, so reading it imports and calls nothing
else. skops works this way too, but its releases for numpy 1.24, which hazm needs on Python 3.11,
cannot store gradient boosting.
"""

from __future__ import annotations

import warnings
from collections import OrderedDict, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np

from lowcoref.core.exceptions import LowcorefError

_TRUSTED = {
    "lowcoref.ml.c45.estimator": "C45Classifier",
    "lowcoref.ml.c45.storage": "Tree",
    "sklearn._loss._loss": "CyExponentialLoss CyHalfBinomialLoss",
    "sklearn._loss.link": "HalfLogitLink Interval LogitLink",
    "sklearn._loss.loss": "ExponentialLoss HalfBinomialLoss",
    "sklearn.calibration": "CalibratedClassifierCV _CalibratedClassifier _SigmoidCalibration",
    "sklearn.compose": "ColumnTransformer make_column_selector",
    "sklearn.decomposition": "PCA TruncatedSVD",
    "sklearn.discriminant_analysis": "LinearDiscriminantAnalysis QuadraticDiscriminantAnalysis",
    "sklearn.dummy": "DummyClassifier",
    "sklearn.ensemble": """AdaBoostClassifier BaggingClassifier ExtraTreesClassifier
        GradientBoostingClassifier HistGradientBoostingClassifier RandomForestClassifier
        StackingClassifier VotingClassifier""",
    "sklearn.ensemble._hist_gradient_boosting.binning": "_BinMapper",
    "sklearn.ensemble._hist_gradient_boosting.predictor": "TreePredictor",
    "sklearn.feature_selection": """SelectFromModel SelectKBest SelectPercentile VarianceThreshold
        chi2 f_classif mutual_info_classif""",
    "sklearn.impute": "MissingIndicator SimpleImputer",
    "sklearn.linear_model": """LogisticRegression LogisticRegressionCV Perceptron RidgeClassifier
        SGDClassifier""",
    "sklearn.linear_model._sgd_fast": "Hinge ModifiedHuber SquaredHinge",
    "sklearn.model_selection": """GridSearchCV GroupKFold GroupShuffleSplit KFold LeaveOneGroupOut
        RandomizedSearchCV StratifiedGroupKFold StratifiedKFold""",
    "sklearn.naive_bayes": "BernoulliNB CategoricalNB ComplementNB GaussianNB MultinomialNB",
    "sklearn.neighbors": "KNeighborsClassifier",
    "sklearn.neural_network": "MLPClassifier",
    "sklearn.neural_network._stochastic_optimizers": "AdamOptimizer SGDOptimizer",
    "sklearn.pipeline": "FeatureUnion Pipeline",
    "sklearn.preprocessing": """Binarizer FunctionTransformer KBinsDiscretizer LabelBinarizer
        LabelEncoder MaxAbsScaler MinMaxScaler Normalizer OneHotEncoder OrdinalEncoder
        PolynomialFeatures PowerTransformer QuantileTransformer RobustScaler StandardScaler""",
    "sklearn.svm": "LinearSVC NuSVC SVC",
    "sklearn.tree": "DecisionTreeClassifier DecisionTreeRegressor ExtraTreeClassifier",
    "sklearn.tree._tree": "Tree",
    "lightgbm": "LGBMClassifier",
    "numpy": "exp expm1 float32 float64 int32 int64 log log1p number sqrt tanh",
    "builtins": "float int",
}
_NAMES = {f"{module}.{name}" for module, names in _TRUSTED.items() for name in names.split()}
# These have no `__dict__`, and are made by calling them.
_COMPILED = {name for name in _NAMES if name.split(".")[-2] in ("_loss", "_sgd_fast", "_tree")}
_SEQUENCES: dict[str, Any] = {"tuple": tuple, "set": set}


class UntrustedError(Exception):
    """A value is of a type that a model file may not hold."""


def to_plain(value: Any) -> Any:
    from scipy.sparse import issparse
    from sklearn.utils import Bunch

    if isinstance(value, np.ndarray | np.generic) and not isinstance(value, str):
        if value.dtype.hasobject:
            return {"objects": to_plain(value.ravel().tolist()), "shape": value.shape}
        return {"array" if isinstance(value, np.ndarray) else "scalar": np.asarray(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    # Only fitting draws from a generator, and it starts again from `random_state`.
    if isinstance(value, np.random.RandomState | np.random.Generator):
        return None
    if type(value).__name__ in ("list", "range", "_RemainderColsList"):
        return list(map(to_plain, value))
    if type(value) in _SEQUENCES.values():
        return {type(value).__name__: to_plain(list(value))}
    if type(value) in (dict, defaultdict, OrderedDict, Bunch):
        kind = "Bunch" if type(value) is Bunch else "dict"
        return {kind: to_plain([list(item) for item in value.items()])}
    if (type(value).__module__, type(value).__name__) == ("lightgbm.basic", "Booster"):
        return {"booster": value.model_to_string()}
    if isinstance(value, slice):
        return {"slice": to_plain([value.start, value.stop, value.step])}
    if isinstance(value, np.dtype):
        return {"dtype": value.str}
    if issparse(value):
        return {"sparse": value.toarray()}
    if hasattr(value, "__name__"):
        return {"named": _trusted_name(value)}
    name = _trusted_name(type(value))
    maker, arguments, state = (*value.__reduce_ex__(2), None)[:3]
    if name in _COMPILED:
        arguments = arguments if maker is type(value) else ()
        return {"made": name, "arguments": to_plain(arguments), "state": to_plain(state or None)}
    return {"object": name, "state": to_plain((state or {}) | _forgetful(name))}


def from_plain(value: Any) -> Any:
    from sklearn.exceptions import InconsistentVersionWarning

    with warnings.catch_warnings():
        # The caller checks that the estimator still gives its answers.
        warnings.simplefilter("ignore", InconsistentVersionWarning)
        return _rebuilt(value)


@dataclass(frozen=True, repr=False)
class SavedLearner:
    """The untrained classifier of a loaded model. Cloning it is what imports scikit-learn."""

    name: str
    plain: Any

    @classmethod
    def plain_of(cls, learner: Any) -> Any:
        """None if the file may not hold it, although it can hold what it learned."""
        if isinstance(learner, cls):
            return learner.plain
        from sklearn.base import clone

        with suppress(UntrustedError):
            return to_plain(clone(learner))
        return None

    def __sklearn_clone__(self) -> Any:
        if self.plain is None:
            raise LowcorefError(
                f"the model file does not hold the settings of its {self.name}; to train again,"
                " give one with set_params(learner=...)"
            )
        return from_plain(self.plain)

    def __repr__(self) -> str:
        return f"<the saved {self.name}>"


def _rebuilt(value: Any) -> Any:
    from scipy.sparse import csr_matrix
    from sklearn.utils import Bunch

    match value:
        case list():
            return list(map(_rebuilt, value))
        case {"array": array}:
            return array
        case {"scalar": array}:
            return array[()]
        case {"objects": items, "shape": shape}:
            return np.fromiter(_rebuilt(items), object, len(items)).reshape(shape)
        case {"tuple": items} | {"set": items}:
            return _SEQUENCES[next(iter(value))](_rebuilt(items))
        case {"dict": items}:
            return dict(_rebuilt(items))
        case {"Bunch": items}:
            return Bunch(**dict(_rebuilt(items)))
        case {"slice": ends}:
            return slice(*_rebuilt(ends))
        case {"dtype": str(code)}:
            return np.dtype(code)
        case {"sparse": array}:
            return csr_matrix(array)
        case {"booster": str(text)}:
            return _booster(text)
        case {"named": name}:
            return _trusted(name)
        case {"made": name, "arguments": arguments, "state": state} if name in _COMPILED:
            return _with_state(_trusted(name)(*_rebuilt(arguments)), _rebuilt(state))
        case {"object": name, "state": state}:
            return _with_state(object.__new__(_trusted(name)), _rebuilt(state) | _forgetful(name))
        case dict():
            raise ValueError("its estimator has a part of an unknown kind")
    return value


def _booster(text: str) -> Any:
    """LightGBM's trees, from its own text format."""
    from lightgbm.basic import Booster, LightGBMError

    try:
        return Booster(model_str=text)
    except LightGBMError as error:
        raise ValueError(f"LightGBM cannot read its trees: {error}") from None


def _with_state(made: Any, state: Any) -> Any:
    if state and hasattr(made, "__setstate__"):
        made.__setstate__(state)
    elif state:
        vars(made).update(state)
    return made


def _forgetful(name: str) -> dict[str, None]:
    """A pipeline's memory is a folder of pickles, which it would load."""
    return {"memory": None} if name.endswith(".Pipeline") else {}


def _trusted(name: str) -> Any:
    if name not in _NAMES:
        raise ValueError(f"it names {name!r}, which a model may not hold")
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(module), attribute)


def _trusted_name(value: Any) -> str:
    for name in sorted(_NAMES):
        if name.endswith(f".{value.__name__}") and _trusted(name) is value:
            return name
    raise UntrustedError(value.__name__)
