"""The document model, and what every other package builds on."""
