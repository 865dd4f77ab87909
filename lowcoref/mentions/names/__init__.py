"""Finding proper names, and the class and gender of each."""
