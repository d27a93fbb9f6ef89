"""What an author does to a whole study: its chapters, and taking back a removal."""
