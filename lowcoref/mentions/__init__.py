"""Finding mentions, and working out the attributes of each."""
