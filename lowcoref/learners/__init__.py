"""The learners that score links."""
