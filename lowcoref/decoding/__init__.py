"""From scored links to chains and graphs."""
