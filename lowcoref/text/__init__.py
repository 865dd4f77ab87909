"""Raw text: tokenising it, and folding its spellings."""
