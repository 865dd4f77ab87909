"""Event coreference, sequencing and subevents."""
