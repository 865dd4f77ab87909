"""The steps between a document and a linker, in training and in use."""
