"""Lessons as JSON that a teacher can read and edit. docs/formats.md has the format."""
