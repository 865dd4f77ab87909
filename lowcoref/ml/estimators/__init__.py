"""Classifiers of mention pairs: C4.5, scikit-learn's, and a user's own, behind one interface."""

from lowcoref.ml.estimators.catalogue import ESTIMATORS, make_estimator
from lowcoref.ml.estimators.classifier import PairClassifier
from lowcoref.ml.estimators.fitting import fit_classifier, restore_classifier

__all__ = ["ESTIMATORS", "PairClassifier", "fit_classifier", "make_estimator", "restore_classifier"]
