"""What a board or a picture needs to know of a position, besides its legal moves."""
