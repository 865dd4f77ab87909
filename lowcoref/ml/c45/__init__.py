"""C4.5 (Quinlan, 1993): the criteria, growing, pruning, the stored tree and the estimator."""
