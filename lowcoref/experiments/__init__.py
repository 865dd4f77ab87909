"""Comparisons, ablations and learning curves, with records that can be run again."""
