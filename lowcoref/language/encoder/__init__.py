"""A frozen pretrained encoder as evidence: its word vectors, their cache, and their reduction."""
