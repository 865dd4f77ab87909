"""Reading and writing corpora. Each format is a module, listed in `lowcoref.io.registry`."""

from lowcoref.io.reading import iter_documents, read
from lowcoref.io.webanno import annotators
from lowcoref.io.writing import write

__all__ = ["annotators", "iter_documents", "read", "write"]
