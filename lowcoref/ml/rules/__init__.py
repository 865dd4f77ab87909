"""Rules: read off a tree, printed, parsed, run and measured."""
