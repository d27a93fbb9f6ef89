"""Several players on the same deals: the facts, their words and their page."""
