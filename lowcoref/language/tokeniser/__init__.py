"""Cutting raw text into sentences and words: ICU's boundaries, and what a corpus adds to them."""
