"""Language packs: their word lists, their folders, and their induction from a corpus."""
