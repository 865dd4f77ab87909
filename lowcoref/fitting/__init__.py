"""The statistical machinery that the mention detector and the ranker share."""
