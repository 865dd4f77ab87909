"""Machine learning that knows nothing of coreference."""
