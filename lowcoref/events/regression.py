"""Logistic regression over hashed features, by SciPy's L-BFGS.

scikit-learn's names for the penalty and its quick sparse solver differ between the versions that we
support, and a model should not depend on which is installed.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.ml.losses import sigmoid

_OPTIONS = {"maxiter": 60, "ftol": 1e-4, "maxcor": 8}


def regression(features: Any, labels: Array, weights: Array, strength: float) -> Array:
    """Minimise ``strength`` times the weighted log loss, plus half the squared coefficients.

    Only the columns of the CSR matrix that two rows or more have get a coefficient.
    """
    from scipy.optimize import minimize

    coefficients = np.zeros(features.shape[1], dtype=np.float32)
    used = np.flatnonzero(np.bincount(features.indices) >= 2)
    if not len(used):
        return coefficients
    matrix, costs = features[:, used].astype(np.float32), strength * weights

    def objective(point: Array) -> tuple[float, Array]:
        scores = matrix @ point.astype(np.float32)
        loss = costs @ (np.logaddexp(0, scores) - labels * scores)
        gradient = matrix.T @ (costs * (sigmoid(scores) - labels)).astype(np.float32)
        return loss + point @ point / 2, gradient + point

    found = minimize(objective, np.zeros(len(used)), jac=True, method="L-BFGS-B", options=_OPTIONS)
    coefficients[used] = found.x
    return coefficients
