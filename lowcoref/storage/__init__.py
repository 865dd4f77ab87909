"""Bytes on disk: decoding, whole-or-nothing output, the model archive and its provenance."""
