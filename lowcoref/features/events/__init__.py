"""Features of arcs between event mentions."""
