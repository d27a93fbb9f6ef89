"""The lessons of the built-in course."""
