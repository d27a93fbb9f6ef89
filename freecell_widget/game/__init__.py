"""A game without a browser: history, clock, results, saves and surveys."""
