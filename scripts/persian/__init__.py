"""Reads the Persian corpora and trains the bundled grammar, for the build scripts."""
