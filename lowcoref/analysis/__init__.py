"""Comparisons, ablations, learning curves and errors."""
