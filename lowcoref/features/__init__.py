"""Features of pairs, each computed as a column."""
