"""Languages as data: packs, their induction, and what they say about a text."""
