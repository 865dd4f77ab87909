"""Scores: one module a metric, counted for each document and pooled afterwards."""
