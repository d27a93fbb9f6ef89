"""What is proven about the positions of a game, and the searches that prove it."""
