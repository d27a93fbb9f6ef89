"""A study for a reader: its page, its form on paper, and the data of its viewer."""
