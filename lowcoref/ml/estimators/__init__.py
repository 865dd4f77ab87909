"""Classifiers of mention pairs: C4.5, scikit-learn's, and a user's own, behind one interface."""
