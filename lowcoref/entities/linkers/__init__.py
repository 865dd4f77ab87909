"""The ways of linking mentions, behind one protocol. The default, `boosted`, is in `ranker`."""
