"""The boosted mention ranker: a linear first pass, then trees over its shortlist and clusters."""
