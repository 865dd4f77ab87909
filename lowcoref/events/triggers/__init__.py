"""Finding the triggers of events, with the detector that finds the mentions of entities."""
