"""A saved game, and the autosave that keeps one current."""
