"""Lessons as JSON that a teacher can read and edit. docs/lesson-files.md has the format."""
